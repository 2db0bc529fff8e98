#include <uisfx/engine/engine.hpp>

#include "control.hpp"

// Requests that edit sounding voices: stopping, pausing and moving.
namespace uisfx::engine {
namespace {

constexpr bool kOnlyStops = true;
using VoiceEdit = std::optional<Voice>;

/// Edits each voice that holds a slot. `edit` returns nothing to leave one alone.
template <class Edit>
Change editVoices(EngineState& control, Edit edit, bool onlyStops = false) {
  return control.change(
      [&](Batch& batch) {
        for (const Pool::Busy& busy : control.pool.busy()) {
          if (const VoiceEdit voice = edit(control.pool[busy.slot])) {
            batch.setVoice(busy.slot, *voice);
          }
        }
      },
      onlyStops);
}

template <class Edit>
Change editHandle(EngineState& control, Handle handle, Edit edit, bool onlyStops = false) {
  bool live = false;
  const Change change = control.change(
      [&](Batch& batch) {
        live = control.pool.isLive(handle);
        if (!live) return;
        if (const VoiceEdit voice = edit(control.pool[handle.slot])) {
          batch.setVoice(handle.slot, *voice);
        }
      },
      onlyStops);
  return live ? change : Change::Ignored;
}

template <class Edit>
Change editCategory(EngineState& control, std::string_view name, Edit edit,
                    bool onlyStops = false) {
  const auto category = control.registry.categories.find(name);
  if (!category) return Change::Ignored;
  return editVoices(
      control,
      [&](const Slot& slot) { return slot.voice.category == *category ? edit(slot) : VoiceEdit{}; },
      onlyStops);
}

/// A voice that is already fading is left to finish, unless a pause keeps it from doing so.
auto stopEdit(const EngineState& control, StopReason reason, Fade fade = kUsualStop) {
  return [&control, reason, fade](const Slot& slot) -> VoiceEdit {
    if (slot.voice.stopped && !slot.voice.pausedAge) return std::nullopt;
    return slot.voice.stopping(control.now, reason, fade, control.timing);
  };
}

auto pauseEdit(const EngineState& control) {
  return [&control](const Slot& slot) {
    return slot.voice.pausedAge ? VoiceEdit{} : slot.voice.pausing(control.now, control.timing);
  };
}

auto resumeEdit(const EngineState& control) {
  return [&control](const Slot& slot) {
    return slot.voice.pausedAge ? slot.voice.resuming(control.now, control.timing) : VoiceEdit{};
  };
}

VoiceEdit heardAnew(const EngineState& control, const Slot& slot, const Placement& placement,
                    const ListenerAxes& listener) {
  if (slot.voice.stopped) return std::nullopt;
  const auto spread = spreadHeard(placement, listener);
  if (!spread) return stopEdit(control, StopReason::OutOfRange)(slot);
  if (*spread == slot.voice.spreadTo) return std::nullopt;
  return slot.voice.gliding(control.now, *spread, control.timing);
}

bool follows(const Slot& slot, EmitterId emitter) {
  return slot.placement && slot.placement->emitter == emitter;
}

}  // namespace

Change Engine::stop(Handle handle, Fade fade) noexcept {
  return editHandle(*control_, handle, stopEdit(*control_, StopReason::Stopped, fade), kOnlyStops);
}

Change Engine::stopCategory(std::string_view category, Fade fade) noexcept {
  return editCategory(*control_, category, stopEdit(*control_, StopReason::Stopped, fade),
                      kOnlyStops);
}

Change Engine::stopAll(Fade fade) noexcept {
  return editVoices(*control_, stopEdit(*control_, StopReason::Stopped, fade), kOnlyStops);
}

Change Engine::pause(Handle handle) noexcept {
  return editHandle(*control_, handle, pauseEdit(*control_));
}

Change Engine::resume(Handle handle) noexcept {
  return editHandle(*control_, handle, resumeEdit(*control_));
}

Change Engine::pauseCategory(std::string_view category) noexcept {
  return editCategory(*control_, category, pauseEdit(*control_));
}

Change Engine::resumeCategory(std::string_view category) noexcept {
  return editCategory(*control_, category, resumeEdit(*control_));
}

void Engine::setEnabled(bool enabled) noexcept {
  EngineState& control = *control_;
  control.enabled = enabled;
  if (enabled) return;
  // Long fade-outs are hurried too.
  const auto silence = [&](const Slot& slot) {
    const Voice voice =
        slot.voice.stopping(control.now, StopReason::Disabled, kUsualStop, control.timing);
    return slot.voice.stopped && slot.voice.end() <= voice.end() ? VoiceEdit{} : voice;
  };
  editVoices(control, silence, kOnlyStops);
}

bool Engine::enabled() const noexcept { return control_->enabled; }

Change Engine::setListener(const Listener& listener) noexcept {
  EngineState& control = *control_;
  const auto axes = axesOf(listener);
  if (!axes) return Change::Ignored;
  const Change change = editVoices(control, [&](const Slot& slot) {
    return slot.placement ? heardAnew(control, slot, *slot.placement, *axes) : VoiceEdit{};
  });
  if (change == Change::Done) control.listener = *axes;
  return change;
}

Change Engine::moveEmitter(EmitterId emitter, Vec3 position) {
  EngineState& control = *control_;
  if (!isFinite(position)) return Change::Ignored;
  const Change change = editVoices(control, [&](const Slot& slot) -> VoiceEdit {
    if (!follows(slot, emitter)) return std::nullopt;
    Placement moved = *slot.placement;
    moved.position = position;
    return heardAnew(control, slot, moved, control.listener);
  });
  if (change != Change::Done) return change;
  control.emitters[emitter] = position;
  for (const Pool::Busy& busy : control.pool.busy()) {
    if (follows(control.pool[busy.slot], emitter)) control.pool.move(busy.slot, position);
  }
  return change;
}

Change Engine::removeEmitter(EmitterId emitter) {
  EngineState& control = *control_;
  if (control.emitters.erase(emitter) == 0) return Change::Ignored;
  const auto stop = stopEdit(control, StopReason::EmitterRemoved);
  return editVoices(
      control, [&](const Slot& slot) { return follows(slot, emitter) ? stop(slot) : VoiceEdit{}; },
      kOnlyStops);
}

}  // namespace uisfx::engine
