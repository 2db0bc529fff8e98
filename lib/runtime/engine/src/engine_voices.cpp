#include <uisfx/engine/basic_engine.hpp>

#include <algorithm>
#include <cmath>

#include "engine_state.hpp"

// Requests that edit sounding voices: gliding, stopping, pausing and moving.
namespace uisfx::engine {
namespace {

constexpr bool kOnlyStops = true;
using VoiceEdit = std::optional<Voice>;

/// Edits each voice that holds a slot. `edit` returns nothing to leave one alone.
template <class Edit>
Change editVoices(EngineState& state, Edit edit, bool onlyStops = false) {
  return state.change(
      [&](Batch& batch) {
        for (const Pool::Busy& busy : state.pool.busy()) {
          if (const VoiceEdit voice = edit(state.pool[busy.slot])) {
            batch.setVoice(busy.slot, *voice);
          }
        }
      },
      onlyStops);
}

template <class Edit>
Change editHandle(EngineState& state, Handle handle, Edit edit, bool onlyStops = false) {
  bool live = false;
  const Change change = state.change(
      [&](Batch& batch) {
        live = state.pool.isLive(handle);
        if (!live) return;
        if (const VoiceEdit voice = edit(state.pool[handle.slot])) {
          batch.setVoice(handle.slot, *voice);
        }
      },
      onlyStops);
  return live ? change : Change::Ignored;
}

template <class Edit>
Change editCategory(EngineState& state, std::string_view name, Edit edit, bool onlyStops = false) {
  const auto category = state.registry.categories.find(name);
  if (!category) return Change::Ignored;
  return editVoices(
      state,
      [&](const Slot& slot) { return slot.voice.category == *category ? edit(slot) : VoiceEdit{}; },
      onlyStops);
}

/// A voice that is already fading is left to finish, unless a pause keeps it from doing so.
auto stopEdit(const EngineState& state, StopReason reason, Fade fade = kUsualStop) {
  return [&state, reason, fade](const Slot& slot) -> VoiceEdit {
    if (slot.voice.stopped && !slot.voice.pausedAge) return std::nullopt;
    return slot.voice.stopping(state.now, reason, fade, state.timing);
  };
}

auto pauseEdit(const EngineState& state) {
  return [&state](const Slot& slot) {
    return slot.voice.pausedAge ? VoiceEdit{} : slot.voice.pausing(state.now, state.timing);
  };
}

auto resumeEdit(const EngineState& state) {
  return [&state](const Slot& slot) {
    return slot.voice.pausedAge ? slot.voice.resuming(state.now, state.timing) : VoiceEdit{};
  };
}

VoiceEdit heardAnew(const EngineState& state, const Slot& slot, const Placement& placement,
                    const ListenerAxes& listener) {
  if (slot.voice.stopped) return std::nullopt;
  const auto bearing = bearingOf(placement, listener);
  if (!bearing) return stopEdit(state, StopReason::OutOfRange)(slot);
  if (bearing->gain == slot.voice.bearingGain.to && bearing->pan == slot.voice.bearingPan.to) {
    return std::nullopt;
  }
  Voice voice = slot.voice;
  voice.move(state.now, *bearing, state.timing);
  return voice;
}

bool follows(const Slot& slot, EmitterId emitter) {
  return slot.placement && slot.placement->emitter == emitter;
}

}  // namespace

Change BasicEngine::changeVoice(Handle handle, const VoiceChange& change) noexcept {
  for (const double number : {change.volume.value_or(0), change.pan.value_or(0),
                              change.rate.value_or(0), change.glide.value}) {
    if (std::isnan(number)) return Change::Ignored;
  }
  const auto held = [](std::optional<double> value, double min, double max) {
    return value ? std::optional(std::clamp(*value, min, max)) : std::nullopt;
  };
  const VoiceChange within{held(change.volume, 0, kLoudestVolume), held(change.pan, -1, 1),
                           held(change.rate, kSlowestRate, kFastestRate),
                           std::clamp(change.glide, kUsualStop.time, kLongestFade)};
  return editHandle(*state_, handle, [&](const Slot& slot) {
    Voice voice = slot.voice;
    voice.change(state_->now, within, state_->timing);
    return voice;
  });
}

Change BasicEngine::stop(Handle handle, Fade fade) noexcept {
  return editHandle(*state_, handle, stopEdit(*state_, StopReason::Stopped, fade), kOnlyStops);
}

Change BasicEngine::stopCategory(std::string_view category, Fade fade) noexcept {
  return editCategory(*state_, category, stopEdit(*state_, StopReason::Stopped, fade), kOnlyStops);
}

Change BasicEngine::stopAll(Fade fade) noexcept {
  return editVoices(*state_, stopEdit(*state_, StopReason::Stopped, fade), kOnlyStops);
}

Change BasicEngine::pause(Handle handle) noexcept {
  return editHandle(*state_, handle, pauseEdit(*state_));
}

Change BasicEngine::resume(Handle handle) noexcept {
  return editHandle(*state_, handle, resumeEdit(*state_));
}

Change BasicEngine::pauseCategory(std::string_view category) noexcept {
  return editCategory(*state_, category, pauseEdit(*state_));
}

Change BasicEngine::resumeCategory(std::string_view category) noexcept {
  return editCategory(*state_, category, resumeEdit(*state_));
}

void BasicEngine::setEnabled(bool enabled) noexcept {
  EngineState& state = *state_;
  state.enabled = enabled;
  if (enabled) return;
  // Long fade-outs are hurried too.
  const auto silence = [&](const Slot& slot) {
    const Voice voice =
        slot.voice.stopping(state.now, StopReason::Disabled, kUsualStop, state.timing);
    return slot.voice.stopped && slot.voice.end() <= voice.end() ? VoiceEdit{} : voice;
  };
  editVoices(state, silence, kOnlyStops);
}

bool BasicEngine::enabled() const noexcept { return state_->enabled; }

Change BasicEngine::setListener(const Listener& listener) noexcept {
  EngineState& state = *state_;
  const auto axes = axesOf(listener);
  if (!axes) return Change::Ignored;
  const Change change = editVoices(state, [&](const Slot& slot) {
    return slot.placement ? heardAnew(state, slot, *slot.placement, *axes) : VoiceEdit{};
  });
  if (change == Change::Done) state.listener = *axes;
  return change;
}

Change BasicEngine::moveEmitter(EmitterId emitter, Vec3 position) {
  EngineState& state = *state_;
  if (!isFinite(position)) return Change::Ignored;
  const Change change = editVoices(state, [&](const Slot& slot) -> VoiceEdit {
    if (!follows(slot, emitter)) return std::nullopt;
    Placement moved = *slot.placement;
    moved.position = position;
    return heardAnew(state, slot, moved, state.listener);
  });
  if (change != Change::Done) return change;
  state.emitters[emitter] = position;
  for (const Pool::Busy& busy : state.pool.busy()) {
    if (follows(state.pool[busy.slot], emitter)) state.pool.move(busy.slot, position);
  }
  return change;
}

Change BasicEngine::removeEmitter(EmitterId emitter) {
  EngineState& state = *state_;
  if (state.emitters.erase(emitter) == 0) return Change::Ignored;
  const auto stop = stopEdit(state, StopReason::EmitterRemoved);
  return editVoices(
      state, [&](const Slot& slot) { return follows(slot, emitter) ? stop(slot) : VoiceEdit{}; },
      kOnlyStops);
}

}  // namespace uisfx::engine
