#pragma once

#include <uisfx/engine/mixer.hpp>
#include <uisfx/engine/options.hpp>
#include <uisfx/engine/outcome.hpp>
#include <uisfx/engine/pack.hpp>
#include <uisfx/engine/reports.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace uisfx::engine {

struct EngineState;

/// Decides what plays. One thread at a time may call it, while another calls mixer().render().
/// Each request takes effect exactly at now(), so the same requests at the same frames give the
/// same samples, live or offline. The noexcept members neither allocate nor lock.
class Engine {
 public:
  /// Throws Error for a sample rate outside 8,000 to 192,000.
  explicit Engine(const Config& config = {});
  /// The audio thread must have stopped.
  ~Engine();

  Mixer& mixer() noexcept;
  /// As given, but held to the ranges.
  const Config& config() const noexcept;

  /// The first frame that the mixer has not begun, or the furthest advanceTo() if that is later.
  Frame now() noexcept;
  /// Runs the clock ahead of the mixer, to schedule what follows. It never goes back.
  void advanceTo(Frame frame) noexcept;
  /// How many more commands fit before QueueFull.
  int queueRoom() const noexcept;

  /// Adds a pack, or replaces the one of that name and keeps the sounds of cues that remain. The
  /// first pack becomes current. Throws Error if its buses form a cycle.
  Change addPack(const PackInfo& pack);
  /// Loads or replaces a cue's sound, or unloads it for null. A running loop crossfades to it.
  /// Throws Error for an unknown name, or audio that is empty or not at the engine's rate.
  Change store(std::string_view pack, std::string_view cue, Takes takes);
  /// One-shots finish and loops move over. Throws Error for an unknown pack.
  Change setPack(std::string_view pack);
  /// The current pack's name; empty while there is none.
  std::string_view pack() const noexcept;
  /// Frees the replaced sounds that the mixer is done with. The three calls above do so too.
  void freeUnused();

  PlayResult play(std::string_view cue, const PlayOptions& options = {}) noexcept;
  /// The queue keeps room for stops, so they are never refused as QueueFull.
  Change stop(Handle handle, Fade fade = kUsualStop) noexcept;
  Change stopCategory(std::string_view category, Fade fade = kUsualStop) noexcept;
  Change stopAll(Fade fade = kUsualStop) noexcept;
  Change pause(Handle handle) noexcept;
  Change resume(Handle handle) noexcept;
  Change pauseCategory(std::string_view category) noexcept;
  Change resumeCategory(std::string_view category) noexcept;

  Change setVolume(double volume) noexcept;
  double volume() const noexcept;
  /// Disabling stops every voice.
  void setEnabled(bool enabled) noexcept;
  bool enabled() const noexcept;

  /// Ignored unless `forward` and `up` are finite and point different ways.
  Change setListener(const Listener& listener) noexcept;
  /// Creates the emitter, or moves it and the voices that follow it.
  Change moveEmitter(EmitterId emitter, Vec3 position);
  Change removeEmitter(EmitterId emitter);

  /// Any name is a bus, which feeds "master" until told otherwise. Each of these throws Error, with
  /// the path, if it would close a cycle.
  Change changeBus(const std::string& bus, const BusChange& change);
  Change connect(const std::string& from, const std::string& to);
  Change disconnect(const std::string& from, const std::string& to);

  VoiceState state(Handle handle) noexcept;
  /// Oldest first.
  std::vector<VoiceView> voices();
  /// The oldest unread notice. Only the latest kNoticesKept wait to be read.
  std::optional<Notice> nextNotice() noexcept;
  static constexpr std::size_t kNoticesKept = 2048;
  /// Nothing when built with UISFX_ENGINE_STATISTICS off.
  std::optional<Statistics> statistics() const;

 private:
  std::unique_ptr<EngineState> control_;
};

}  // namespace uisfx::engine
