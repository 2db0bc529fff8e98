#include "mix.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "playhead.hpp"
#include "voice_mix.hpp"

namespace uisfx::engine {

Mix::Mix(const Config& config)
    : timing_(config.sampleRate),
      voices_(static_cast<std::size_t>(config.slots)),
      tails_(voices_.size()) {
  prepareToReadClips();
  // One a frame of the glide, and the one before them.
  settings_.reserve(static_cast<std::size_t>(timing_.glide) + 2);
  settings_.push_back({.volume = static_cast<float>(config.volume)});
  if (config.limiter) limiter_.emplace(config.sampleRate);
}

MixSetting& Mix::newSetting(Frame now) {
  if (settings_.back().since != now) settings_.push_back(MixSetting(settings_.back()));
  settings_.back().since = now;
  return settings_.back();
}

void Mix::setVoice(std::uint32_t slot, const Voice& voice, Frame now) {
  if (voice.tailEnd > std::max(now, voices_[slot].tailEnd)) {
    tails_[slot] = voices_[slot].tail(now, timing_);
  }
  voices_[slot] = voice;
  nextCut_ = std::min(nextCut_, voice.cut.at);
  slotsUsed_ = std::max<std::size_t>(slotsUsed_, slot + 1);
}

void Mix::arriveAt(Frame now) {
  auto kept = settings_.begin();
  while (kept + 1 != settings_.end() && kept[1].since + timing_.glide <= now) ++kept;
  settings_.erase(settings_.begin(), kept);
  if (now < nextCut_) return;
  nextCut_ = kNever;
  for (Voice& voice : std::span(voices_).first(slotsUsed_)) {
    if (voice.cut.at <= now) voice = voice.afterCut(timing_);
    nextCut_ = std::min(nextCut_, voice.cut.at);
  }
}

void Mix::apply(const Command& command, Frame now) {
  switch (command.kind) {
    case Command::Kind::SetVoice:
      return setVoice(command.slot, command.voice, now);
    case Command::Kind::SetVolume:
      newSetting(now).volume = command.volume;
      return;
    case Command::Kind::SetGraph:
      for (Ducker& ducker : command.graph->ducks) ducker.takeOver();
      newSetting(now).graph = command.graph;
  }
}

void Mix::forEachDucker(void (Ducker::*visit)()) const {
  for (const MixSetting& setting : settings_) {
    if (setting.graph == nullptr) continue;
    for (Ducker& ducker : setting.graph->ducks) (ducker.*visit)();
  }
}

/// Moves the duckers through a block, which it ends early at a cut, or where a voice that could
/// move them starts or ends.
Frame Mix::beginBlock(Frame begin, Frame until) {
  until = std::min(until, nextCut_);
  const auto ducks = [](const MixSetting& each) {
    return each.graph && !each.graph->ducks.empty();
  };
  if (std::ranges::none_of(settings_, ducks)) return until;
  for (const Voice& voice : used()) {
    for (const Frame edge : {voice.heardFrom, voice.end()}) {
      if (edge > begin) until = std::min(until, edge);
    }
  }
  for (std::size_t i = 0; i < settings_.size(); ++i) {
    if (!ducks(settings_[i]) || (i > 0 && settings_[i].graph == settings_[i - 1].graph)) continue;
    for (Ducker& ducker : settings_[i].graph->ducks) {
      const bool triggered = std::ranges::any_of(used(), [&](const Voice& voice) {
        return !voice.pausedAge && voice.heardFrom <= begin && begin < voice.end() &&
               ducker.isTriggeredBy(voice.category);
      });
      ducker.advance(triggered && settings_.back().volume > 0,
                     static_cast<std::size_t>(until - begin));
    }
  }
  return until;
}

/// What `graph` makes of the voices that were heard before `frame`; null if there are none.
const StereoBlock* Mix::mixThrough(Graph* graph, Frame frame, Frame begin,
                                   std::size_t frames) const {
  bool any = false;
  const auto add = [&](const Voice& voice) {
    if (voice.pausedAge || voice.end() <= begin || voice.heardFrom >= frame) return;
    if (!std::exchange(any, true)) graph->clear();
    mixVoice(voice, begin, frames, graph->inputOf(voice.category, frames));
  };
  for (std::size_t slot = 0; slot < slotsUsed_; ++slot) {
    if (voices_[slot].tailEnd > begin) add(tails_[slot]);
    add(voices_[slot]);
  }
  return any ? &graph->pour(frames) : nullptr;
}

/// A new setting holds at once. For the voices that were sounding, the step that this makes is
/// put back and faded away, so gains, routes and soft clips all glide, and only for them.
void Mix::addGlide(StereoBlock& mix, const MixSetting& before, const MixSetting& after, Frame begin,
                   std::size_t wanted) const {
  const Frame left = after.since + timing_.glide - begin;
  const std::size_t frames = std::min(wanted, static_cast<std::size_t>(left));
  const StereoBlock* old = mixThrough(before.graph, after.since, begin, frames);
  if (old == nullptr) return;
  const StereoBlock* next =
      after.graph == before.graph ? old : mixThrough(after.graph, after.since, begin, frames);
  for (std::size_t i = 0; i < frames; ++i) {
    const float share =
        static_cast<float>(left - static_cast<Frame>(i)) / static_cast<float>(timing_.glide);
    mix.left[i] += share * (old->left[i] * before.volume - next->left[i] * after.volume);
    mix.right[i] += share * (old->right[i] * before.volume - next->right[i] * after.volume);
  }
}

Frame Mix::mixBlock(Frame now, Frame until, float* stereo) {
  until = beginBlock(now, std::min(until, now + Frame{kBlockFrames}));
  const auto frames = static_cast<std::size_t>(until - now);
  StereoBlock mix;
  mix.clear(frames);
  const MixSetting& setting = settings_.back();
  if (const StereoBlock* master = mixThrough(setting.graph, kNever, now, frames)) {
    accumulate(mix, 0, master->source(), frames, setting.volume, setting.volume);
  }
  for (std::size_t i = 1; i < settings_.size(); ++i) {
    addGlide(mix, settings_[i - 1], settings_[i], now, frames);
  }
  if (limiter_) {
    limiter_->process(mix, frames, stereo);
    return until;
  }
  for (std::size_t i = 0; i < frames; ++i) {
    stereo[2 * i] = mix.left[i];
    stereo[2 * i + 1] = mix.right[i];
  }
  return until;
}

Frame Mix::skipBlock(Frame now, Frame until) {
  // Longer would overflow a ducker's sums.
  constexpr Frame kLongestStride = 1 << 20;
  const Frame silentUntil = outlookAt(now).from;
  if (silentUntil > now) {
    return beginBlock(now, std::min({until, silentUntil, now + kLongestStride}));
  }
  std::array<float, 2 * kBlockFrames> unheard;
  return mixBlock(now, until, unheard.data());
}

Outlook Mix::outlookAt(Frame now) const {
  Outlook outlook{.nextEnd = nextCut_};
  const auto sounds = [&](Frame from, Frame until) {
    if (until <= now) return;
    outlook.from = std::min(outlook.from, std::max(from, now));
    outlook.until = std::max(outlook.until, std::min(until, kLastFrame) + latency());
  };
  if (limiter_ && !limiter_->atRest()) sounds(now, now + 1);
  for (const Voice& voice : used()) {
    sounds(now, voice.tailEnd);
    if (!voice.pausedAge) sounds(voice.origin, voice.end());
    if (voice.end() > now) outlook.nextEnd = std::min(outlook.nextEnd, voice.end());
  }
  return outlook;
}

}  // namespace uisfx::engine
