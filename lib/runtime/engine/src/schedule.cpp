#include "schedule.hpp"

#include <algorithm>
#include <tuple>

#include "admission.hpp"
#include "engine_state.hpp"

namespace uisfx::engine {

Schedule::Schedule(std::size_t slots) : slots_(slots) {
  active_.reserve(slots);
  due_.reserve(slots);
}

const Voice& Schedule::voiceOf(const Pool& pool, std::uint32_t slot) const {
  return slots_[slot].staged != nullptr ? *slots_[slot].staged : pool[slot].voice;
}

void Schedule::gather(EngineState& state, const Batch::Newcomer& newcomer) {
  const Pool& pool = state.pool;
  // The newcomer may have taken the slot of a voice that it stopped.
  const auto remains = [&](std::uint32_t slot) {
    return !voiceOf(pool, slot).stopped && !(newcomer.claim && newcomer.claim->voice.slot == slot);
  };
  const auto addDue = [&](const Claim& claim) {
    const Voice& voice = voiceOf(pool, claim.voice.slot);
    if (!voice.pausedAge) {
      due_.push_back({voice.origin, &claim});
      // Plays are mostly asked for in the order that they are due, so few move far.
      for (std::size_t at = due_.size() - 1; at > 0 && due_[at - 1].frame > voice.origin; --at) {
        std::swap(due_[at - 1], due_[at]);
      }
    }
    CueHistory& history = state.registry.history[claim.voice.cue];
    history.foreseen = {history.acceptedAt};
    if (pool.isLive(history.current) && remains(history.current.slot)) {
      history.foreseen.current = history.current.slot;
    }
  };
  active_.clear();
  due_.clear();
  for (const ActiveVoice& voice : pool.active()) {
    if (remains(voice.slot)) active_.push_back(voice);
  }
  for (const Claim& claim : pool.scheduled()) {
    if (remains(claim.voice.slot)) addDue(claim);
  }
  if (newcomer.scheduled) {
    addDue(*newcomer.claim);
  } else if (newcomer.claim != nullptr) {
    active_.push_back(newcomer.claim->voice);
    state.registry.history[active_.back().cue].foreseen.accept(*newcomer.claim, state.now);
  }
}

void Schedule::foresee(EngineState& state, const Due& due) {
  const Claim& claim = *due.claim;
  const std::uint32_t slot = claim.voice.slot;
  std::erase_if(active_, [&](const ActiveVoice& voice) {
    return slots_[voice.slot].cut.at != kNever ||
           voiceOf(state.pool, voice.slot).end() <= due.frame;
  });
  ForeseenHistory& history = state.registry.history[claim.voice.cue].foreseen;
  Evictions evictions(active_, claim);
  const Outcome outcome = claim.coolsDown(history.acceptedAt, due.frame)
                              ? Outcome::Cooldown
                              : evictions.makeRoom(history.current, state.config.voices);
  if (outcome != Outcome::Started) {
    slots_[slot].cut = {.at = due.frame, .by = slot, .refusal = outcome};
    return;
  }
  for (const Victim& victim : evictions.victims()) {
    slots_[victim.slot].cut = {due.frame, evictions.fadeOf(victim), slot, victim.reason};
  }
  active_.push_back(claim.voice);
  history.accept(claim, due.frame);
}

void Schedule::plan(EngineState& state, Batch& batch) {
  const Batch::Newcomer newcomer = batch.newcomer();
  if (batch.overflowed()) return;
  for (const Pool::Busy& busy : state.pool.busy()) slots_[busy.slot] = {};
  for (std::size_t i = 0; i < state.queue.batchSize(); ++i) {
    Command& command = state.queue.staged(i);
    if (command.kind == Command::Kind::SetVoice) slots_[command.slot] = {&command.voice};
  }
  gather(state, newcomer);
  for (const Due& due : due_) foresee(state, due);

  // Stops only make room, so a plan from before them still keeps the limits.
  batch.makeRestOptional();
  const auto send = [&](std::uint32_t slot) {
    const Foreseen& foreseen = slots_[slot];
    if (foreseen.staged != nullptr) {
      foreseen.staged->cut = foreseen.cut;
    } else if (state.pool[slot].voice.cut != foreseen.cut) {
      Voice voice = state.pool[slot].voice;
      voice.cut = foreseen.cut;
      batch.setVoice(slot, voice);
    }
  };
  for (const Pool::Busy& busy : state.pool.busy()) send(busy.slot);
  if (newcomer.claim != nullptr) send(newcomer.claim->voice.slot);
}

void Schedule::findNextDue(const Pool& pool) {
  if (nextDue_ == kNever && pool.scheduled().empty()) return;
  nextDue_ = kNever;
  for (const Pool::Busy& busy : pool.busy()) {
    nextDue_ = std::min(nextDue_, pool[busy.slot].voice.cut.at);
  }
  for (const Claim& claim : pool.scheduled()) {
    const Voice& voice = pool[claim.voice.slot].voice;
    if (!voice.pausedAge) nextDue_ = std::min(nextDue_, voice.origin);
  }
}

void Schedule::carryOut(EngineState& state) {
  Pool& pool = state.pool;
  const auto cutVictims = [&](std::optional<std::uint32_t> by) {
    for (const Pool::Busy& busy : pool.busy()) {
      const Voice& voice = pool[busy.slot].voice;
      if (voice.cut.at == state.now && voice.cut.by == by.value_or(voice.cut.by)) {
        state.adopt(busy.slot, voice.afterCut(state.timing));
      }
    }
  };
  // Each play that is dealt with leaves the list.
  for (std::size_t i = 0; i < pool.scheduled().size();) {
    const Claim claim = pool.scheduled()[i];
    const std::uint32_t slot = claim.voice.slot;
    const Voice& voice = pool[slot].voice;
    if (voice.pausedAge || voice.origin > state.now) {
      ++i;
    } else if (voice.cut.refusal != Outcome::Started) {
      Notice notice = state.noticeAbout(Notice::Kind::Play, slot, state.now);
      notice.outcome = voice.cut.refusal;
      state.announce(notice);
      pool.update(slot, voice.afterCut(state.timing));
    } else {
      cutVictims(slot);
      pool.activate(slot);
      state.recordStart(slot, claim.retrigger);
    }
  }
  // A full queue can leave the cuts for a play that has been stopped.
  cutVictims(std::nullopt);
  findNextDue(pool);
}

}  // namespace uisfx::engine
