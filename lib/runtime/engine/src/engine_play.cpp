#include <uisfx/engine/basic_engine.hpp>

#include <algorithm>
#include <cmath>

#include "admission.hpp"
#include "engine_state.hpp"

namespace uisfx::engine {
namespace {

constexpr Voice kBlankVoice;

bool makeSense(const PlayOptions& options) {
  for (const double number : {options.volume, options.pan, options.rate, options.fadeIn.time.value,
                              options.cooldown.value_or(Seconds{}).value, options.delay.value}) {
    if (std::isnan(number)) return false;
  }
  return !options.position || isFinite(*options.position);
}

/// One call of play(): decided without changing anything, then recorded if the mixer has it.
class PlayRequest {
 public:
  PlayRequest(EngineState& state, std::uint32_t number, const PackCue& cue,
              const PlayOptions& options)
      : state_(state),
        cue_(cue),
        options_(options),
        history_(state.registry.history[number]),
        takes_(history_.takes) {
    const bool loop = options.loop.value_or(cue.loop);
    const Retrigger usual = loop ? Retrigger::Ignore : Retrigger::Restart;
    claim_ = {.voice = {0, number, cue.category, cue.rules.priority, loop},
              .retrigger = options.retrigger.value_or(cue.rules.retrigger.value_or(usual)),
              .cueLimit = cue.rules.limit,
              .categoryLimit = cue.categoryLimit,
              .categoryFade = cue.categoryFade};
  }

  PlayResult decide(Batch& batch) {
    if (!cue_.takes) return {Outcome::NotLoaded};
    if (!makeSense(options_) || !place()) return {Outcome::InvalidOptions};
    if (!state_.enabled) return {Outcome::Disabled};

    const Seconds cooldown =
        options_.cooldown.value_or(state_.config.cooldown.value_or(cue_.rules.cooldown));
    claim_.cooldown = state_.timing.frames(std::clamp(cooldown, {0}, kLongestCooldown));
    const Frame due = std::clamp(options_.at, state_.now, kLastFrame) +
                      state_.timing.frames(std::clamp(options_.delay, {0}, kLongestDelay));
    scheduled_ = due > state_.now;
    const Handle current = ifLive(history_.current);
    if (!scheduled_ && claim_.coolsDown(history_.acceptedAt, due)) {
      return {Outcome::Cooldown, current ? current : ifLive(history_.latest)};
    }

    const auto bearing = placement_ ? bearingOf(*placement_, state_.listener) : Bearing{};
    if (!bearing) return {Outcome::OutOfRange};

    Evictions evictions(state_.pool.active(), claim_);
    if (!scheduled_) {
      const Outcome room = evictions.makeRoom(current ? std::optional(current.slot) : std::nullopt,
                                              state_.config.voices);
      if (room == Outcome::AlreadyPlaying) return {room, current};
      if (room != Outcome::Started) return {room};
    }

    const auto slot = findSlot(evictions);
    if (!slot) return {Outcome::NoFreeVoice};
    claim_.voice.slot = *slot;

    victims_ = evictions.victims().size();
    for (const Victim& victim : evictions.victims()) {
      if (Voice* voice = batch.setVoice(victim.slot, state_.pool[victim.slot].voice)) {
        voice->stop(state_.now, victim.reason, {evictions.fadeOf(victim)}, state_.timing);
      }
    }
    // A voice is large, so it is made where it lies in the queue.
    if (Voice* voice = batch.setVoice(*slot, kBlankVoice)) {
      fillIn(*voice, *bearing, due + (evictions.steals() ? state_.timing.handover : 0));
    }
    batch.admit(claim_, scheduled_);
    return {scheduled_ ? Outcome::Scheduled : Outcome::Started};
  }

  Handle record() {
    const std::uint32_t number = claim_.voice.slot;
    if (victims_ > 0) state_.adopt(0, victims_);
    Slot& slot = state_.pool.occupy(claim_, state_.queue.published(victims_).voice, scheduled_);
    slot.id = ++state_.accepted;
    slot.take = take_;
    slot.placement = placement_;
    history_.takes = takes_;
    if (scheduled_) {
      Notice notice = state_.noticeAbout(Notice::Kind::Schedule, number, state_.now);
      notice.start = slot.voice.origin;
      state_.announce(notice);
    } else {
      state_.recordStart(number, claim_.retrigger);
    }
    state_.adopt(victims_ + 1, state_.queue.batchSize());
    return state_.pool.handleOf(number);
  }

 private:
  Handle ifLive(Handle handle) const { return state_.pool.isLive(handle) ? handle : Handle{}; }

  /// False for a positioned cue that has nowhere to be.
  bool place() {
    if (!cue_.rules.distance) return true;
    std::optional<Vec3> position = options_.position;
    if (options_.emitter) {
      const auto emitter = state_.emitters.find(*options_.emitter);
      if (emitter == state_.emitters.end()) return false;
      position = emitter->second;
    }
    if (position) placement_ = {*cue_.rules.distance, *position, options_.emitter};
    return position.has_value();
  }

  /// A victim that was paused or still waiting has nothing to fade, so its slot is free at once.
  std::optional<std::uint32_t> findSlot(const Evictions& evictions) const {
    if (const auto slot = state_.pool.freeSlot()) return slot;
    for (const Victim& victim : evictions.victims()) {
      const Voice& voice = state_.pool[victim.slot].voice;
      if (voice.stopping(state_.now, victim.reason, kUsualStop, state_.timing).end() ==
          state_.now) {
        return victim.slot;
      }
    }
    return std::nullopt;
  }

  void fillIn(Voice& voice, const Bearing& bearing, Frame start) {
    takes_ = history_.takes;
    take_ = takes_.next(cue_.takes->size());
    const double rate = std::clamp(options_.rate, kSlowestRate, kFastestRate);
    const Frame fadeIn = state_.timing.frames(std::clamp(options_.fadeIn.time, {0}, kLongestFade));

    voice.origin = voice.heardFrom = start;
    if (rate != 1) voice.travel = voice.travel.toward(rate, 0, 0);
    voice.category = cue_.category;
    voice.loop = claim_.voice.loop;
    voice.clips[voice.clipCount++].audio = &(*cue_.takes)[take_];
    voice.crossfade = state_.timing.handover;
    voice.endAge = voice.loop ? kNever : voice.length();
    voice.fade = {0, 1, 0, fadeIn, options_.fadeIn.curve};
    voice.volume = Ramp::steady(std::clamp(options_.volume, 0.0, kLoudestVolume));
    voice.pan = Ramp::steady(std::clamp(options_.pan, -1.0, 1.0));
    voice.move(state_.now, bearing, state_.timing);
  }

  EngineState& state_;
  const PackCue& cue_;
  const PlayOptions& options_;
  CueHistory& history_;
  Claim claim_;
  bool scheduled_ = false;
  std::size_t victims_ = 0;
  std::optional<Placement> placement_;
  TakeOrder takes_;
  std::size_t take_ = 0;
};

}  // namespace

PlayResult BasicEngine::play(std::string_view cue, const PlayOptions& options) noexcept {
  EngineState& state = *state_;
  const PackRegistry& registry = state.registry;
  const auto number = registry.cues.find(cue);
  const PackCue* defined =
      number && registry.current != nullptr ? registry.current->second.find(*number) : nullptr;

  PlayResult result{Outcome::UnknownCue};
  if (defined == nullptr) {
    state.catchUp();
  } else {
    PlayRequest request(state, *number, *defined, options);
    if (!state.send([&](Batch& batch) { result = request.decide(batch); })) {
      result = {Outcome::QueueFull};
    }
    if (result.started() || result.outcome == Outcome::Scheduled) {
      return {result.outcome, request.record()};
    }
  }
  state.announce({.outcome = result.outcome,
                  .frame = state.now,
                  .cue = number ? registry.cues[*number] : std::string_view{},
                  .handle = result.handle});
  return result;
}

}  // namespace uisfx::engine
