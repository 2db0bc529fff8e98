#include <uisfx/engine/engine.hpp>

#include <algorithm>
#include <cmath>

#include "control.hpp"

// The clock, the master volume and the reports.
namespace uisfx::engine {
namespace {

VoiceState stateOf(const Voice& voice, Frame now) {
  if (voice.pausedAge) return VoiceState::Paused;
  if (voice.stopped) return VoiceState::Fading;
  return voice.ageAt(now) < 0 ? VoiceState::Waiting : VoiceState::Playing;
}

Frame remainingOf(const Voice& voice, Frame now) {
  const Frame age = voice.ageAt(now);
  if (voice.endAge != kNever) return voice.pausedAge ? voice.endAge - age : voice.end() - now;
  const double left = 1 - voice.fractionAt(voice.newest(), age);
  return std::llround(left * static_cast<double>(voice.length())) - std::min(age, Frame{0});
}

}  // namespace

Engine::Engine(const Config& config) : control_(std::make_unique<EngineState>(config)) {}
Engine::~Engine() = default;

Mixer& Engine::mixer() noexcept { return control_->mixer; }
const Config& Engine::config() const noexcept { return control_->config; }

Frame Engine::now() noexcept {
  control_->catchUp();
  return control_->now;
}

void Engine::advanceTo(Frame frame) noexcept { control_->advanceTo(frame); }
int Engine::queueRoom() const noexcept { return static_cast<int>(control_->queue.room()); }

Change Engine::setVolume(double volume) noexcept {
  if (std::isnan(volume)) return Change::Ignored;
  EngineState& control = *control_;
  const double target = std::clamp(volume, 0.0, kLoudestVolume);
  const Change change = control.change([&](Batch& batch) {
    if (target != control.volume) batch.setVolume(static_cast<float>(target));
  });
  if (change == Change::Done) control.volume = target;
  return change;
}

double Engine::volume() const noexcept { return control_->volume; }

VoiceState Engine::state(Handle handle) noexcept {
  control_->catchUp();
  if (!control_->pool.isLive(handle)) return VoiceState::Ended;
  return stateOf(control_->pool[handle.slot].voice, control_->now);
}

std::vector<VoiceView> Engine::voices() {
  EngineState& control = *control_;
  control.catchUp();
  std::vector<VoiceView> views;
  for (const Pool::Busy& busy : control.pool.busy()) {
    const Slot& slot = control.pool[busy.slot];
    const Voice& voice = slot.voice;
    const double progress = voice.fractionAt(voice.newest(), voice.ageAt(control.now));
    views.push_back({control.pool.handleOf(busy.slot), slot.id, control.registry.cues[slot.cue],
                     control.registry.categories[voice.category], stateOf(voice, control.now),
                     voice.loop, static_cast<int>(slot.take) + 1, progress,
                     remainingOf(voice, control.now)});
  }
  return views;
}

std::optional<Notice> Engine::nextNotice() noexcept {
  EngineState& control = *control_;
  control.catchUp();
  const std::uint64_t unread = control.noticesWritten - control.noticesRead;
  if (unread == 0) return std::nullopt;
  if (unread > kNoticesKept) control.noticesRead += unread - kNoticesKept;
  return control.notices[control.noticesRead++ % kNoticesKept];
}

std::optional<Statistics> Engine::statistics() const {
  return control_->tally.report(control_->registry);
}

}  // namespace uisfx::engine
