#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace uisfx::engine {

/// A moment on the engine's clock, which starts at 0, or a length of time.
using Frame = std::int64_t;

/// Names one voice until it ends or starts to fade out. Using it after that does nothing.
struct Handle {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;  ///< 0 in the empty handle.

  explicit operator bool() const { return generation != 0; }
  bool operator==(const Handle&) const = default;
};

/// The refusals are in the order of their checks.
enum class Outcome : std::uint8_t {
  Started,
  UnknownCue,
  NotLoaded,
  InvalidOptions,
  Disabled,
  Cooldown,
  OutOfRange,
  AlreadyPlaying,
  CueLimit,
  CategoryLimit,
  Outranked,
  NoFreeVoice,
  QueueFull,
  Scheduled,  ///< Not yet decided: a Play notice gives the outcome when it is due.
};
inline constexpr std::size_t kOutcomeCount = static_cast<std::size_t>(Outcome::Scheduled) + 1;

struct PlayResult {
  Outcome outcome = Outcome::Started;
  Handle handle;  ///< After Cooldown or AlreadyPlaying, the cue's live voice if it has one.

  bool started() const { return outcome == Outcome::Started; }
};

/// What came of any other request. Unless it is Done, nothing has changed.
enum class Change : std::uint8_t {
  Done,
  Ignored,  ///< A stale handle, an unknown emitter or a NaN.
  QueueFull,
};

enum class StopReason : std::uint8_t {
  Stopped,
  Restarted,
  CueLimit,
  CategoryLimit,
  Stolen,
  Disabled,
  OutOfRange,
  EmitterRemoved,
};

/// A handle is only ever seen as Waiting, Playing, Paused or Ended.
enum class VoiceState : std::uint8_t { Waiting, Playing, Paused, Fading, Ended };

/// The spellings used in traces, such as "already-playing".
std::string_view nameOf(Outcome outcome);
std::string_view nameOf(StopReason reason);
std::string_view nameOf(VoiceState state);

/// The outcome in a few plain words.
std::string_view explain(Outcome outcome);

}  // namespace uisfx::engine
