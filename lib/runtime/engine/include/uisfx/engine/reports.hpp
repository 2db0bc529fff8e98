#pragma once

#include <uisfx/engine/outcome.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

// What the engine tells its caller. Each string_view lasts as long as the engine.
namespace uisfx::engine {

struct Notice {
  enum class Kind : std::uint8_t {
    Play,   ///< Accepted or refused.
    Stop,   ///< The voice has begun to fade out.
    Faded,  ///< A stopped voice has given up its slot.
    End,    ///< The voice has played its last frame without being stopped.
    Pause,
    Resume,
    Migrate,   ///< A loop is moving to another sound.
    Schedule,  ///< A play is due at `start`.
  };

  Kind kind = Kind::Play;
  Outcome outcome = Outcome::Started;       ///< Play.
  StopReason reason = StopReason::Stopped;  ///< Stop.
  int take = 0;                             ///< From 1.
  Frame frame = 0;
  std::string_view cue;  ///< Empty for a name that no pack has.
  std::uint64_t id = 0;  ///< Counts accepted and scheduled plays from 1; 0 for any other.
  Handle handle;
  Frame start = 0;   ///< Play, Schedule: when the voice first sounds.
  Frame frames = 0;  ///< Play, Migrate: the length of the sound, or of a cycle, at its rate.
  Frame end = 0;     ///< Stop: when the voice ends.
};

/// A slot in use.
struct VoiceView {
  Handle handle;
  std::uint64_t id = 0;
  std::string_view cue;
  std::string_view category;
  VoiceState state = VoiceState::Playing;
  bool loop = false;
  int take = 1;
  double progress = 0;  ///< From 0 to 1, through the sound or its cycle.
  Frame remaining = 0;  ///< Until it ends or, for a running loop, until its cycle does.
};

struct Statistics {
  std::array<std::uint64_t, kOutcomeCount> outcomes{};
  std::uint64_t evictions = 0;  ///< Voices stopped by a limit or the ceiling.
  int peakVoices = 0;
  std::map<std::string, int> peakByCue;
  std::map<std::string, int> peakByCategory;

  std::uint64_t count(Outcome outcome) const { return outcomes[static_cast<std::size_t>(outcome)]; }
  bool operator==(const Statistics&) const = default;
};

}  // namespace uisfx::engine
