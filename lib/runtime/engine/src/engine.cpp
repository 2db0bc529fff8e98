#include <uisfx/engine/basic_engine.hpp>

#include <algorithm>
#include <cmath>

#include "engine_state.hpp"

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

BasicEngine::BasicEngine(const Config& config) : state_(std::make_unique<EngineState>(config)) {}
BasicEngine::~BasicEngine() = default;

Mixer& BasicEngine::mixer() noexcept { return state_->mixer; }
const Config& BasicEngine::config() const noexcept { return state_->config; }

Frame BasicEngine::now() noexcept {
  state_->catchUp();
  return state_->now;
}

void BasicEngine::advanceTo(Frame frame) noexcept { state_->advanceTo(frame); }
int BasicEngine::queueRoom() const noexcept { return static_cast<int>(state_->queue.room()); }

Change BasicEngine::setVolume(double volume) noexcept {
  if (std::isnan(volume)) return Change::Ignored;
  EngineState& state = *state_;
  const double target = std::clamp(volume, 0.0, kLoudestVolume);
  const Change change = state.change([&](Batch& batch) {
    if (target != state.volume) batch.setVolume(static_cast<float>(target));
  });
  if (change == Change::Done) state.volume = target;
  return change;
}

double BasicEngine::volume() const noexcept { return state_->volume; }

VoiceState BasicEngine::state(Handle handle) noexcept {
  state_->catchUp();
  if (!state_->pool.isLive(handle)) return VoiceState::Ended;
  return stateOf(state_->pool[handle.slot].voice, state_->now);
}

std::vector<VoiceView> BasicEngine::voices() {
  EngineState& state = *state_;
  state.catchUp();
  std::vector<VoiceView> views;
  for (const Pool::Busy& busy : state.pool.busy()) {
    const Slot& slot = state.pool[busy.slot];
    const Voice& voice = slot.voice;
    const double progress = voice.fractionAt(voice.newest(), voice.ageAt(state.now));
    views.push_back({state.pool.handleOf(busy.slot), slot.id, state.registry.cues[slot.cue],
                     state.registry.categories[voice.category], stateOf(voice, state.now),
                     voice.loop, static_cast<int>(slot.take) + 1, progress,
                     remainingOf(voice, state.now)});
  }
  return views;
}

std::optional<Notice> BasicEngine::nextNotice() noexcept {
  EngineState& state = *state_;
  state.catchUp();
  const std::uint64_t unread = state.noticesWritten - state.noticesRead;
  if (unread == 0) return std::nullopt;
  if (unread > kNoticesKept) state.noticesRead += unread - kNoticesKept;
  return state.notices[state.noticesRead++ % kNoticesKept];
}

std::optional<Statistics> BasicEngine::statistics() const {
  return state_->tally.report(state_->registry);
}

}  // namespace uisfx::engine
