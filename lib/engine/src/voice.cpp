#include "voice.hpp"

#include <uisfx/dsp/elementary.hpp>

#include <algorithm>

namespace uisfx::engine {

Timing::Timing(int rate)
    : sampleRate(rate),
      handover(frames({0.018})),
      stopRest(handover - frames(kUsualStop.time)),
      glide(frames({0.020})) {}

Spread spreadOf(double volume, double pan) {
  const auto scaled = [&](double gain) { return static_cast<float>(volume * gain); };
  const dsp::PanGains mono = dsp::panGains(pan);
  return {scaled(mono.left), scaled(mono.right), scaled(std::clamp(1 - pan, 0.0, 1.0)),
          scaled(std::clamp(1 + pan, 0.0, 1.0))};
}

Frame Voice::length() const {
  const std::uint64_t frames = newest().audio->frames();
  return static_cast<Frame>(step == kWholeFrame ? frames
                                                : (frames * kWholeFrame + step - 1) / step);
}

std::uint64_t Voice::placeAt(const Clip& clip, Frame age) const {
  const std::uint64_t place = clip.offset + static_cast<std::uint64_t>(age - clip.enter) * step;
  return loop ? place % (clip.audio->frames() * kWholeFrame) : place;
}

double Voice::fractionAt(const Clip& clip, Frame age) const {
  const auto place = static_cast<double>(placeAt(clip, std::max(age, clip.enter)));
  return std::min(1.0, place / static_cast<double>(clip.audio->frames() * kWholeFrame));
}

Spread Voice::spreadAt(Frame age) const {
  if (glide.settled(age)) return spreadTo;
  const auto share = static_cast<float>(glide.at(age));
  Spread spread;
  for (std::size_t i = 0; i < spread.size(); ++i) {
    spread[i] = spreadFrom[i] + (spreadTo[i] - spreadFrom[i]) * share;
  }
  return spread;
}

Voice Voice::stopping(Frame now, StopReason reason, Fade fadeOut, const Timing& timing) const {
  Voice next = *this;
  next.stopped = stopped.value_or(reason);
  const Frame age = ageAt(now);
  if (pausedAge || age < 0) {
    next.pausedAge.reset();
    next.origin = now;
    next.endAge = 0;
    return next;
  }
  // Written so that a NaN gives the usual time.
  const bool sensible = fadeOut.time.value >= 0;
  const Frame frames =
      timing.frames(sensible ? std::min(fadeOut.time, kLongestFade) : kUsualStop.time);
  // A burst of restarts within one frame would otherwise pile up into a loud click.
  const bool superseded = age == 0 && reason == StopReason::Restarted;
  next.fade = superseded ? Ramp::steady(0) : fade.toward(0, age, frames, fadeOut.curve);
  next.endAge = age + frames + timing.stopRest;
  return next;
}

Voice Voice::pausing(Frame now) const {
  Voice next = *this;
  next.pausedAge = ageAt(now);
  return next;
}

Voice Voice::resuming(Frame now) const {
  Voice next = *this;
  next.origin = now - ageAt(now);
  next.pausedAge.reset();
  return next;
}

Voice Voice::gliding(Frame now, const Spread& target, const Timing& timing) const {
  Voice next = *this;
  const Frame age = ageAt(now);
  next.spreadFrom = spreadAt(age);
  next.spreadTo = target;
  next.glide = {0, 1, age, age > 0 ? timing.glide : 0};
  return next;
}

Voice Voice::migrating(Frame now, const Audio& audio) const {
  Voice next = *this;
  const Frame age = ageAt(now);
  if (age <= 0) {
    next.clips = {Clip{&audio}};
    return next;
  }
  // Forget a clip that has not been heard yet, and those that can no longer be.
  if (next.clipCount > 1 && next.newest().enter >= age) --next.clipCount;
  while (next.clipCount > 1 && next.clips[1].enter + crossfade <= age) {
    next.clips = {next.clips[1], next.clips[2]};
    --next.clipCount;
  }
  const Clip& leaving = next.newest();
  if (leaving.audio == &audio) return next;
  const Frame enter = next.clipCount > 1 ? leaving.enter + crossfade : age;
  const double place = fractionAt(leaving, enter) * static_cast<double>(audio.frames());
  const auto nearestFrame = (static_cast<std::uint64_t>(2 * place) + 1) / 2;
  next.clips[next.clipCount++] = {&audio, enter, nearestFrame * kWholeFrame};
  return next;
}

}  // namespace uisfx::engine
