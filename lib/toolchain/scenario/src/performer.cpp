#include <uisfx/core/error.hpp>
#include <uisfx/scenario/runner.hpp>

namespace uisfx::scenario {

engine::EmitterId Performer::emitter(const std::string& name) {
  return emitters_.try_emplace(name, emitters_.size()).first->second;
}

engine::PlayResult Performer::play(const Event& event) {
  engine::PlayOptions options{.volume = event.volume,
                              .pan = event.pan,
                              .rate = event.rate,
                              .loop = event.loop,
                              .retrigger = event.retrigger,
                              .cooldown = event.cooldown,
                              .fadeIn = {event.fade.value_or(Seconds{}), event.curve},
                              .position = event.position};
  if (!event.emitter.empty()) options.emitter = emitter(event.emitter);
  if (unloaded_.contains(event.target)) player_.unload(event.target);
  const engine::PlayResult result = unloaded_.contains(event.target)
                                        ? player_.engine().play(event.target, options)
                                        : player_.play(event.target, options);
  if (!event.as.empty()) handles_[event.as] = result.handle;
  return result;
}

std::optional<engine::PlayResult> Performer::perform(const Event& event) {
  engine::Engine& engine = player_.engine();
  const engine::Fade fadeOut{event.fade.value_or(engine::kUsualStop.time), event.curve};
  const engine::Vec3 position = event.position.value_or(engine::Vec3{});
  switch (event.action) {
      // clang-format off
    case Action::Play: return play(event);
    case Action::Stop: engine.stop(handles_[event.target], fadeOut); break;
    case Action::Pause: engine.pause(handles_[event.target]); break;
    case Action::Resume: engine.resume(handles_[event.target]); break;
    case Action::StopCategory: engine.stopCategory(event.target, fadeOut); break;
    case Action::PauseCategory: engine.pauseCategory(event.target); break;
    case Action::ResumeCategory: engine.resumeCategory(event.target); break;
    case Action::StopAll: if (event.on) engine.stopAll(fadeOut); break;
    case Action::Pack: player_.setPack(event.target); break;
    case Action::Load: unloaded_.erase(event.target); break;
    case Action::Unload: unloaded_.insert(event.target); break;
    case Action::Move: engine.moveEmitter(emitter(event.target), position); break;
    case Action::Remove: engine.removeEmitter(emitter(event.target)); break;
    case Action::Connect: engine.connect(event.target, event.to); break;
    case Action::Disconnect: engine.disconnect(event.target, event.to); break;
    case Action::Enabled: engine.setEnabled(event.on); break;
    case Action::Volume: engine.setVolume(event.volume); break;
      // clang-format on
    case Action::Bus:
      engine.changeBus(event.target, {event.gain, event.mute, event.softClip, event.outputs});
      break;
    case Action::Listener:
      if (engine.setListener({position, event.forward, event.up}) == engine::Change::Ignored) {
        throw Error("the listener's `forward` and `up` must point different ways");
      }
      break;
  }
  return std::nullopt;
}

}  // namespace uisfx::scenario
