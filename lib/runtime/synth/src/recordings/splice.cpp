#include "recordings/splice.hpp"

#include <algorithm>
#include <cmath>

#include "recordings/excerpt.hpp"

namespace uisfx::synth {
namespace {

/// Writes at `to` a fade from the frames at `leaving` into those at `entering`. The less alike
/// they are the more it lifts the middle, so that the level holds.
void crossfade(Audio& audio, std::size_t to, std::size_t leaving, std::size_t entering,
               std::size_t frames) {
  const Excerpt all = excerptOf(audio);
  const double likeness =
      std::clamp(correlationOf(all.part(leaving, frames), all.part(entering, frames)), 0.0, 1.0);
  for (std::size_t i = 0; i < frames; ++i) {
    const double progress = static_cast<double>(i) / static_cast<double>(frames);
    const double in = progress * progress * (3 - 2 * progress);
    const double out = 1 - in;
    const double lift = 1 / std::sqrt(in * in + out * out + 2 * likeness * in * out);
    for (std::vector<float>& samples : audio.channels) {
      samples[to + i] =
          static_cast<float>(lift * (out * samples[leaving + i] + in * samples[entering + i]));
    }
  }
}

/// Carries a sound on past its end by repeating what followed the stretch most like that end.
void prolong(Audio& audio, std::size_t frames, std::size_t overlap) {
  const Excerpt all = excerptOf(audio);
  const std::size_t known = audio.frames();
  const std::size_t tail = known - overlap;
  std::size_t period = overlap;
  double best = -1;
  for (std::size_t lag = overlap; lag <= std::min(3 * overlap, tail); ++lag) {
    const double likeness = correlationOf(all.part(tail, overlap), all.part(tail - lag, overlap));
    if (likeness <= best) continue;
    best = likeness;
    period = lag;
  }
  crossfade(audio, tail, tail, tail - period, overlap);
  for (std::vector<float>& samples : audio.channels) {
    samples.resize(frames);
    for (std::size_t i = known; i < frames; ++i) samples[i] = samples[i - period];
  }
}

/// The frame within `reach` of `wanted` from which the sound goes on most as it starts.
std::size_t bestJoin(const Excerpt& sound, std::size_t wanted, std::size_t reach,
                     std::size_t overlap) {
  const auto likenessAt = [&](std::size_t at) {
    return correlationOf(sound.part(0, overlap), sound.part(at, overlap));
  };
  // Moving the join changes the speed, which only a clearly better match is worth.
  constexpr double kCostOfMoving = 0.15;
  constexpr double kCostAtFullReach = 0.3;
  std::size_t join = wanted;
  double best = likenessAt(wanted) + kCostOfMoving;
  for (std::size_t apart = 1; apart <= reach; ++apart) {
    const double cost = kCostAtFullReach * static_cast<double>(apart) / static_cast<double>(reach);
    for (const std::size_t at : {wanted - apart, wanted + apart}) {
      const double score = likenessAt(at) - cost;
      if (score <= best) continue;
      best = score;
      join = at;
    }
  }
  return join;
}

}  // namespace

bool isSeamless(const Excerpt& sound) {
  constexpr double kRounding = 2.0 / 32768;
  const std::size_t frames = sound.frames();
  const std::size_t near = std::min(toFrames({0.025}, sound.sampleRate), frames / 2);
  return std::ranges::all_of(sound.channels, [&](std::span<const float> samples) {
    const auto at = [&](std::size_t i) -> double { return samples[i % frames]; };
    double atJoin = 0;
    double nearby = 0;
    for (std::size_t i = frames - near; i < frames + near; ++i) {
      double& sharpest = i == frames - 1 || i == frames ? atJoin : nearby;
      sharpest = std::max(sharpest, std::abs(at(i - 1) - 2 * at(i) + at(i + 1)));
    }
    return atJoin <= 1.25 * nearby + kRounding;
  });
}

Audio spliceCycle(const Excerpt& sound, std::size_t frames) {
  const std::size_t overlap = std::min(toFrames({0.02}, sound.sampleRate), frames / 4);
  const std::size_t reach = std::min(toFrames({0.012}, sound.sampleRate), frames / 16);
  const std::size_t needed = frames + reach + overlap;
  Audio cycle = copyOf(sound.part(0, std::min(needed, sound.frames())));
  if (cycle.frames() < needed) prolong(cycle, needed, overlap);

  const std::size_t join = bestJoin(excerptOf(cycle), frames, reach, overlap);
  crossfade(cycle, 0, join, 0, overlap);
  for (std::vector<float>& samples : cycle.channels) samples.resize(join);
  return cycle;
}

}  // namespace uisfx::synth
