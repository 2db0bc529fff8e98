#pragma once

#include <uisfx/core/result.hpp>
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
/// Engine is the same with exceptions in place of Results.
class BasicEngine {
 public:
  /// Fails outside 8,000 to 192,000 Hz.
  static Result<> checkSampleRate(int sampleRate);

  explicit BasicEngine(const Config& config = {});
  /// The audio thread must have stopped.
  ~BasicEngine();

  Mixer& mixer() noexcept;
  /// As given, but held to the ranges.
  const Config& config() const noexcept;

  /// The first frame that the mixer has not begun, or the furthest advanceTo() if that is later.
  Frame now() noexcept;
  /// Runs the clock ahead of the mixer, to schedule what follows. It never goes back.
  void advanceTo(Frame frame) noexcept;
  /// How many more commands fit before QueueFull.
  int queueRoom() const noexcept;

  /// Moves to another sample rate, while no thread renders. Voices carry on from where they are,
  /// and handles, rules and cooldowns hold. Stored sounds are unloaded, being at the old rate.
  Result<> setSampleRate(int sampleRate);

  /// Adds a pack, or replaces the one of that name and keeps the sounds of cues that remain. It
  /// becomes current if none is. Fails if its buses form a cycle.
  Result<Change> addPack(const PackInfo& pack);
  /// Adds one cue to a pack, or replaces its rules and keeps its sound.
  Result<Change> addCue(std::string_view pack, const CueInfo& cue);
  /// Its voices play on. If it was current, none is until setPack() or addPack().
  Result<Change> removePack(std::string_view pack);
  /// Loads or replaces a cue's sound, or unloads it for null. A running loop crossfades to it.
  /// Fails for an unknown name, or audio that is empty or not at the engine's rate.
  Result<Change> store(std::string_view pack, std::string_view cue, Takes takes);
  /// One-shots finish and loops move over. Fails for an unknown pack.
  Result<Change> setPack(std::string_view pack);
  /// The current pack's name; empty while there is none.
  std::string_view pack() const noexcept;
  /// Frees the replaced sounds that the mixer is done with. The calls above do so too.
  void freeUnused();

  PlayResult play(std::string_view cue, const PlayOptions& options = {}) noexcept;
  /// Glides a voice to another volume, pan or rate. A NaN is Ignored.
  Change changeVoice(Handle handle, const VoiceChange& change) noexcept;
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

  /// Any name is a bus, which feeds "master" until told otherwise. Each of these fails, with
  /// the path, if it would close a cycle.
  Result<Change> changeBus(const std::string& bus, const BusChange& change);
  Result<Change> connect(const std::string& from, const std::string& to);
  Result<Change> disconnect(const std::string& from, const std::string& to);
  /// The factor by which the bus's `duck` rules lower it, as of the last frame rendered; else 1.
  double duckGain(std::string_view bus) const noexcept;

  VoiceState state(Handle handle) noexcept;
  /// Oldest first.
  std::vector<VoiceView> voices();
  /// The oldest unread notice. Only the latest kNoticesKept wait to be read.
  std::optional<Notice> nextNotice() noexcept;
  static constexpr std::size_t kNoticesKept = 2048;
  /// Nothing when built with UISFX_ENGINE_STATISTICS off.
  std::optional<Statistics> statistics() const;

 private:
  std::unique_ptr<EngineState> state_;
};

}  // namespace uisfx::engine
