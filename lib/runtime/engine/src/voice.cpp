#include "voice.hpp"

#include <uisfx/core/elementary.hpp>

#include <algorithm>

namespace uisfx::engine {
namespace {

/// A straight fade that is any shorter clicks.
constexpr Seconds kShortestSharpFade{0.010};

/// How many times steeper than a straight line each Curve is at its steepest.
constexpr std::array<double, 3> kSteepness{1, 1.6, 7};

/// A fade that is steep enough to click has its corners rounded, over the rest that follows it.
Ramp fadingOut(const Ramp& gain, Frame age, Frame frames, Curve curve, const Timing& timing) {
  const Frame shortest = timing.frames(kShortestSharpFade);
  Ramp fade = gain.toward(0, age, std::max(frames, Frame{1}), curve);
  if (static_cast<double>(frames) <
      static_cast<double>(shortest) * kSteepness[static_cast<std::size_t>(curve)]) {
    fade.rounding = timing.stopRest - (fade.length - frames);
  }
  if (frames < shortest) fade.curve = Curve::Linear;
  return fade;
}

}  // namespace

Timing::Timing(int rate)
    : sampleRate(rate),
      handover(frames({0.018})),
      stopRest(handover - frames(kUsualStop.time)),
      glide(frames({0.020})),
      gate(frames(kUsualStop.time)) {}

Spread spreadOf(double volume, double pan) {
  const auto scaled = [&](double gain) { return static_cast<float>(volume * gain); };
  const maths::PanGains mono = maths::panGains(pan);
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
  // A longer fade of a voice that is about to sound is a shape that was asked for.
  const bool unheard = silentAt(now) && frames <= timing.frames(kUsualStop.time);
  next.fade = unheard ? Ramp::steady(0) : fadingOut(fade, age, frames, fadeOut.curve, timing);
  next.endAge = age + frames + timing.stopRest;
  return next;
}

Voice Voice::pausing(Frame now, const Timing& timing) const {
  Voice next = *this;
  next.pausedAge = ageAt(now);
  if (!silentAt(now)) next.tailEnd = std::min(now + timing.gate, end());
  return next;
}

Voice Voice::tail(Frame now, const Timing& timing) const {
  Voice next = *this;
  next.gate = gate.toward(0, ageAt(now), timing.gate);
  next.endAge = std::min(endAge, ageAt(now) + timing.gate);
  return next;
}

Voice Voice::resuming(Frame now, const Timing& timing) const {
  Voice next = *this;
  const Frame age = ageAt(now);
  next.origin = now - age;
  next.pausedAge.reset();
  // The gate waits for the tail, so a voice never needs two.
  next.heardFrom = std::max({now, next.origin, tailEnd});
  if (age > 0) next.gate = {0, 1, next.ageAt(next.heardFrom), timing.gate};
  return next;
}

Voice Voice::gliding(Frame now, const Spread& target, const Timing& timing) const {
  Voice next = *this;
  const Frame age = ageAt(now);
  next.spreadFrom = spreadAt(age);
  next.spreadTo = target;
  next.glide = {0, 1, age, silentAt(now) ? 0 : timing.glide};
  return next;
}

Voice Voice::migrating(Frame now, const Audio& audio) const {
  Voice next = *this;
  const Frame age = ageAt(now);
  const auto entering = [&](const Clip& leaving, Frame enter) {
    const double place = fractionAt(leaving, enter) * static_cast<double>(audio.frames());
    const auto nearestFrame = (static_cast<std::uint64_t>(2 * place) + 1) / 2;
    return Clip{&audio, enter, nearestFrame * kWholeFrame};
  };
  if (silentAt(now)) {
    next.clips = {entering(clips[0], std::max(age, Frame{0}))};
    next.clipCount = 1;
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
  next.clips[next.clipCount++] = entering(leaving, enter);
  return next;
}

}  // namespace uisfx::engine
