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

Spread spreadOf(double pan) {
  if (pan == 0) return {1, 1, 1, 1};
  const maths::PanGains mono = maths::panGains(pan);
  return {static_cast<float>(mono.left), static_cast<float>(mono.right),
          static_cast<float>(std::clamp(1 - pan, 0.0, 1.0)),
          static_cast<float>(std::clamp(1 + pan, 0.0, 1.0))};
}

Frame Voice::length() const {
  const std::uint64_t frames = newest().audio->frames();
  const std::uint64_t step = travel.lastStep();
  return static_cast<Frame>(step == kWholeFrame ? frames
                                                : (frames * kWholeFrame + step - 1) / step);
}

Frame Voice::naturalEnd() const {
  return loop ? kNever : travel.ageAt(newest().audio->frames() * kWholeFrame - newest().offset);
}

std::uint64_t Voice::placeAt(const Clip& clip, Frame age) const {
  const std::uint64_t place = clip.offset + travel.at(age);
  return loop ? place % (clip.audio->frames() * kWholeFrame) : place;
}

double Voice::fractionAt(const Clip& clip, Frame age) const {
  const auto place = static_cast<double>(placeAt(clip, std::max(age, clip.enter)));
  return std::min(1.0, place / static_cast<double>(clip.audio->frames() * kWholeFrame));
}

void Voice::stop(Frame now, StopReason reason, Fade fadeOut, const Timing& timing) {
  stopped = stopped.value_or(reason);
  cut = {};
  const Frame age = ageAt(now);
  if (pausedAge || age < 0) {
    pausedAge.reset();
    origin = now;
    endAge = 0;
    return;
  }
  // Written so that a NaN gives the usual time.
  const bool sensible = fadeOut.time.value >= 0;
  const Frame frames =
      timing.frames(sensible ? std::min(fadeOut.time, kLongestFade) : kUsualStop.time);
  // A longer fade of a voice that is about to sound is a shape that was asked for.
  const bool unheard = silentAt(now) && frames <= timing.frames(kUsualStop.time);
  fade = unheard ? Ramp::steady(0) : fadingOut(fade, age, frames, fadeOut.curve, timing);
  endAge = age + frames + timing.stopRest;
}

Voice Voice::stopping(Frame now, StopReason reason, Fade fadeOut, const Timing& timing) const {
  Voice next = *this;
  next.stop(now, reason, fadeOut, timing);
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

Voice Voice::afterCut(const Timing& timing) const {
  Voice next = stopping(cut.at, cut.reason, {cut.fade}, timing);
  if (cut.refusal != Outcome::Started) next.endAge = 0;
  return next;
}

void Voice::change(Frame now, const VoiceChange& change, const Timing& timing) {
  const Frame age = std::max(ageAt(now), Frame{0});
  Frame frames = timing.frames(change.glide);
  // A longer glide of a voice that is about to sound is a shape that was asked for.
  if (silentAt(now) && frames <= timing.glide) frames = 0;
  if (change.volume) volume = volume.toward(*change.volume, age, frames);
  if (change.pan) pan = pan.toward(*change.pan, age, frames);
  settledSpread = spreadOf(pan.to + bearingPan.to);
  if (!change.rate || (*change.rate * kWholeFrame == travel.step.to && travel.step.settled(age))) {
    return;
  }
  travel = travel.toward(*change.rate, age, frames);
  endAge = naturalEnd();
}

void Voice::move(Frame now, const Bearing& bearing, const Timing& timing) {
  const Frame frames = silentAt(now) ? 0 : timing.glide;
  bearingGain = bearingGain.toward(bearing.gain, ageAt(now), frames);
  bearingPan = bearingPan.toward(bearing.pan, ageAt(now), frames);
  settledSpread = spreadOf(pan.to + bearingPan.to);
}

Voice Voice::migrating(Frame now, const Audio& audio) const {
  Voice next = *this;
  const Frame age = ageAt(now);
  const auto entering = [&](const Clip& leaving, Frame enter) {
    const double place = fractionAt(leaving, enter) * static_cast<double>(audio.frames());
    const auto nearestFrame = (static_cast<std::uint64_t>(2 * place) + 1) / 2;
    // Spare cycles keep the place positive if the voice slows down before the clip enters.
    const auto reach = static_cast<std::uint64_t>(kFastestRate) * crossfade;
    const std::uint64_t cycles = (reach / audio.frames() + 1) * audio.frames();
    return Clip{&audio, enter, (nearestFrame + cycles) * kWholeFrame - travel.at(enter)};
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

Voice Voice::retimed(Frame now, double ratio, const Audio& audio, const Timing& timing) const {
  Voice next = *this;
  const Frame age = ageAt(now);
  const Frame played = std::max(age, Frame{0});
  for (Ramp* ramp :
       {&next.fade, &next.gate, &next.volume, &next.bearingGain, &next.pan, &next.bearingPan}) {
    *ramp = ramp->scaled(ratio);
  }
  const Frame gliding = std::max(travel.step.start + travel.step.length - played, Frame{0});
  next.travel.step = travel.step.toward(travel.step.to, played, gliding).scaled(ratio);
  next.travel.place = 0;
  next.travel.filterFrom = travel.filterAt(played);
  const double place = fractionAt(newest(), played) * static_cast<double>(audio.frames());
  next.clips = {Clip{&audio, 0, static_cast<std::uint64_t>(std::round(place)) * kWholeFrame}};
  next.clipCount = 1;
  next.crossfade = timing.handover;
  next.endAge = next.naturalEnd();
  next.tailEnd = 0;
  next.cut = {};
  // The old device has stopped, so the voice comes back as from a pause.
  next.pausedAge = age < 0 ? std::min(scale(age, ratio), Frame{-1}) : scale(age, ratio);
  return pausedAge ? next : next.resuming(now, timing);
}

}  // namespace uisfx::engine
