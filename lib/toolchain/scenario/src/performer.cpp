#include <uisfx/core/error.hpp>
#include <uisfx/scenario/runner.hpp>

#include <cmath>

namespace uisfx::scenario {

struct Performer::Visitor {
  Performer& self;
  loader::Player& player = self.player_;
  engine::Engine& engine = player.engine();
  std::optional<engine::PlayResult> result;

  engine::Handle handle(const std::string& name) const { return self.handles_[name]; }
  static engine::Fade fadeOut(const auto& stop) {
    return {stop.fade.value_or(engine::kUsualStop.time), stop.curve};
  }

  void operator()(const action::Play& play) {
    engine::PlayOptions options{.volume = play.volume,
                                .pan = play.pan,
                                .rate = play.rate,
                                .loop = play.loop,
                                .retrigger = play.retrigger,
                                .cooldown = play.cooldown,
                                .fadeIn = {play.fade.value_or(Seconds{}), play.curve},
                                .position = play.position,
                                .delay = play.delay};
    if (!play.emitter.empty()) options.emitter = self.emitter(play.emitter);
    const bool unloaded = self.unloaded_.contains(play.cue);
    if (unloaded) player.unload(play.cue);
    const engine::PlayResult played =
        unloaded ? engine.play(play.cue, options) : player.play(play.cue, options);
    if (!play.as.empty()) self.handles_[play.as] = played.handle;
    result = played;
  }
  void operator()(const action::ChangeVoice& to) {
    engine.changeVoice(handle(to.handle), {to.volume, to.pan, to.rate, to.glide});
  }
  void operator()(const action::Stop& stop) { engine.stop(handle(stop.handle), fadeOut(stop)); }
  void operator()(const action::Pause& pause) { engine.pause(handle(pause.handle)); }
  void operator()(const action::Resume& resume) { engine.resume(handle(resume.handle)); }
  void operator()(const action::StopCategory& stop) {
    engine.stopCategory(stop.category, fadeOut(stop));
  }
  void operator()(const action::PauseCategory& pause) { engine.pauseCategory(pause.category); }
  void operator()(const action::ResumeCategory& resume) { engine.resumeCategory(resume.category); }
  void operator()(const action::StopAll& stop) {
    if (stop.on) engine.stopAll(fadeOut(stop));
  }
  void operator()(const action::SetPack& set) { player.setPack(set.pack); }
  void operator()(const action::RemovePack& remove) { player.remove(remove.pack); }
  void operator()(const action::Load& load) { self.unloaded_.erase(load.cue); }
  void operator()(const action::Unload& unload) { self.unloaded_.insert(unload.cue); }
  void operator()(const action::MoveEmitter& move) {
    engine.moveEmitter(self.emitter(move.emitter), move.position);
  }
  void operator()(const action::RemoveEmitter& remove) {
    engine.removeEmitter(self.emitter(remove.emitter));
  }
  void operator()(const action::SetListener& set) {
    if (engine.setListener({set.position, set.forward, set.up}) == engine::Change::Ignored) {
      throw Error("the listener's `forward` and `up` must point different ways");
    }
  }
  void operator()(const action::ChangeBus& to) {
    engine.changeBus(to.bus, {to.gain, to.mute, to.softClip, to.outputs});
  }
  void operator()(const action::Connect& route) { engine.connect(route.bus, route.to); }
  void operator()(const action::Disconnect& route) { engine.disconnect(route.bus, route.to); }
  /// It only adds to the trace.
  void operator()(const action::ReadDuck&) {}
  void operator()(const action::SetEnabled& set) { engine.setEnabled(set.on); }
  void operator()(const action::SetSampleRate& set) {
    player.setSampleRate(static_cast<int>(std::lround(set.rate.value)));
  }
  void operator()(const action::SetVolume& set) { engine.setVolume(set.volume); }
};

engine::EmitterId Performer::emitter(const std::string& name) {
  return emitters_.try_emplace(name, emitters_.size()).first->second;
}

std::optional<engine::PlayResult> Performer::perform(const Action& action) {
  Visitor visitor{*this};
  std::visit(visitor, action);
  return visitor.result;
}

}  // namespace uisfx::scenario
