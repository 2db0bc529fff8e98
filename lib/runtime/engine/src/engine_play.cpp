#include <uisfx/engine/engine.hpp>

#include <algorithm>
#include <cmath>

#include "admission.hpp"
#include "control.hpp"

namespace uisfx::engine {
namespace {

bool makeSense(const PlayOptions& options) {
  for (const double number : {options.volume, options.pan, options.rate, options.fadeIn.time.value,
                              options.cooldown.value_or(Seconds{}).value}) {
    if (std::isnan(number)) return false;
  }
  return !options.position || isFinite(*options.position);
}

/// One call of play(): decided without changing anything, then recorded if the mixer has it.
class PlayRequest {
 public:
  PlayRequest(EngineState& control, std::uint32_t number, const PackCue& cue,
              const PlayOptions& options)
      : control_(control),
        cue_(cue),
        options_(options),
        history_(control.registry.history[number]),
        newcomer_{0, number, cue.category, cue.rules.priority, options.loop.value_or(cue.loop)},
        retrigger_(options.retrigger.value_or(
            cue.rules.retrigger.value_or(newcomer_.loop ? Retrigger::Ignore : Retrigger::Restart))),
        volume_(std::clamp(options.volume, 0.0, kLoudestVolume)),
        pan_(std::clamp(options.pan, -1.0, 1.0)),
        takes_(history_.takes) {}

  PlayResult decide(Batch& batch) {
    if (!cue_.takes) return {Outcome::NotLoaded};
    if (!makeSense(options_) || !place()) return {Outcome::InvalidOptions};
    if (!control_.enabled) return {Outcome::Disabled};

    const Handle current = ifLive(history_.current);
    if (coolingDown()) return {Outcome::Cooldown, current ? current : ifLive(history_.latest)};

    const auto spread =
        placement_ ? spreadHeard(*placement_, control_.listener) : spreadOf(volume_, pan_);
    if (!spread) return {Outcome::OutOfRange};

    Evictions evictions(control_.pool.counted(), newcomer_);
    if (current && retrigger_ == Retrigger::Ignore) return {Outcome::AlreadyPlaying, current};
    if (current && retrigger_ == Retrigger::Restart) evictions.restart(current.slot);

    const Outcome room = evictions.makeRoom(cue_, control_.config.voices);
    if (room != Outcome::Started) return {room};

    const auto slot = findSlot(evictions);
    if (!slot) return {Outcome::NoFreeVoice};
    newcomer_.slot = *slot;

    for (const Victim& victim : evictions.victims()) batch.setVoice(victim.slot, stopped(victim));
    batch.setVoice(*slot, newVoice(*spread, evictions.steals() ? control_.timing.handover : 0));
    return {Outcome::Started};
  }

  Handle record() {
    const std::size_t victims = control_.queue.batchSize() - 1;
    control_.adopt(victims);
    Slot& slot = control_.pool.occupy(newcomer_, control_.queue.published(victims).voice);
    slot.id = ++control_.accepted;
    slot.take = take_;
    slot.placement = placement_;

    Notice notice = control_.noticeAbout(Notice::Kind::Play, newcomer_.slot, control_.now);
    notice.start = slot.voice.origin;
    notice.frames = slot.voice.length();
    control_.announce(notice);
    control_.tally.countPeaks(control_.pool.counted());

    history_.takes = takes_;
    history_.acceptedAt = control_.now;
    history_.latest = notice.handle;
    if (retrigger_ != Retrigger::Overlap) history_.current = notice.handle;
    return notice.handle;
  }

 private:
  Handle ifLive(Handle handle) const { return control_.pool.isLive(handle) ? handle : Handle{}; }

  /// False for a positioned cue that has nowhere to be.
  bool place() {
    if (!cue_.rules.distance) return true;
    std::optional<Vec3> position = options_.position;
    if (options_.emitter) {
      const auto emitter = control_.emitters.find(*options_.emitter);
      if (emitter == control_.emitters.end()) return false;
      position = emitter->second;
    }
    if (position) placement_ = {*cue_.rules.distance, *position, options_.emitter, volume_, pan_};
    return position.has_value();
  }

  bool coolingDown() const {
    const Seconds cooldown =
        options_.cooldown.value_or(control_.config.cooldown.value_or(cue_.rules.cooldown));
    return history_.acceptedAt &&
           control_.now - *history_.acceptedAt <
               control_.timing.frames(std::clamp(cooldown, {0}, kLongestCooldown));
  }

  Voice stopped(const Victim& victim) const {
    const Fade fade = victim.slowly ? Fade{cue_.categoryFade} : kUsualStop;
    return control_.pool[victim.slot].voice.stopping(control_.now, victim.reason, fade,
                                                     control_.timing);
  }

  /// A victim that was paused or still waiting has nothing to fade, so its slot is free at once.
  std::optional<std::uint32_t> findSlot(const Evictions& evictions) const {
    if (const auto slot = control_.pool.freeSlot()) return slot;
    for (const Victim& victim : evictions.victims()) {
      if (stopped(victim).end() == control_.now) return victim.slot;
    }
    return std::nullopt;
  }

  Voice newVoice(const Spread& spread, Frame wait) {
    takes_ = history_.takes;
    take_ = takes_.next(cue_.takes->size());
    const double rate = std::clamp(options_.rate, kSlowestRate, kFastestRate);
    const Frame fadeIn =
        control_.timing.frames(std::clamp(options_.fadeIn.time, {0}, kLongestFade));

    Voice voice;
    voice.origin = voice.heardFrom = control_.now + wait;
    voice.step = (static_cast<std::uint64_t>(rate * 2 * kWholeFrame) + 1) / 2;
    voice.category = cue_.category;
    voice.loop = newcomer_.loop;
    voice.clips[voice.clipCount++].audio = &(*cue_.takes)[take_];
    voice.crossfade = control_.timing.handover;
    voice.endAge = voice.loop ? kNever : voice.length();
    voice.fade = {0, 1, 0, fadeIn, options_.fadeIn.curve};
    voice.spreadTo = spread;
    return voice;
  }

  EngineState& control_;
  const PackCue& cue_;
  const PlayOptions& options_;
  CueHistory& history_;
  ActiveVoice newcomer_;
  Retrigger retrigger_;
  double volume_;
  double pan_;
  std::optional<Placement> placement_;
  TakeOrder takes_;
  std::size_t take_ = 0;
};

}  // namespace

PlayResult Engine::play(std::string_view cue, const PlayOptions& options) noexcept {
  EngineState& control = *control_;
  const PackRegistry& registry = control.registry;
  const auto number = registry.cues.find(cue);
  const PackCue* defined =
      number && registry.current != nullptr ? registry.current->second.find(*number) : nullptr;

  PlayResult result{Outcome::UnknownCue};
  if (defined == nullptr) {
    control.catchUp();
  } else {
    PlayRequest request(control, *number, *defined, options);
    if (!control.send([&](Batch& batch) { result = request.decide(batch); })) {
      result = {Outcome::QueueFull};
    }
    if (result.started()) return {Outcome::Started, request.record()};
  }
  control.announce({.outcome = result.outcome,
                    .frame = control.now,
                    .cue = number ? registry.cues[*number] : std::string_view{},
                    .handle = result.handle});
  return result;
}

}  // namespace uisfx::engine
