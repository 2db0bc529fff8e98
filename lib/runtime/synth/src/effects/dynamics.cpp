// A limiter is a compressor with an endless ratio and no attack. Both measure the true peak of each
// hop of about 1 ms, against the sound's own, and give every channel the same gain.
#include <uisfx/core/elementary.hpp>
#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/oversample.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <numbers>

#include "edges.hpp"
#include "effects/effects.hpp"

namespace uisfx::synth {
namespace {

constexpr int kHopsASecond = 1000;
/// The gain sees this many hops either way, so it does not ripple with any tone above 50 Hz.
constexpr int kLookHops = 5;

/// A one-shot, or one turn of a loop, cut into a whole number of hops.
struct Hops {
  std::size_t frames;
  int count;
  bool loop;

  std::size_t start(int hop) const {
    return static_cast<std::size_t>(std::uint64_t{frames} * static_cast<unsigned>(hop) /
                                    static_cast<unsigned>(count));
  }
};

/// In dB against the highest.
std::vector<float> levelsOf(const Audio& heard, const Hops& hops) {
  constexpr std::size_t kReach = dsp::kOversamplingReach;
  constexpr float kFloor = 1e-20F;
  std::vector<float> levels(hops.count);
  for (const auto& channel : heard.channels) {
    const std::vector<float> around = padded(channel, kReach, kReach, hops.loop);
    for (int hop = 0; hop < hops.count; ++hop) {
      const std::span<const float> samples(&around[kReach + hops.start(hop)],
                                           hops.start(hop + 1) - hops.start(hop));
      const float peak = std::max(dsp::kernels().peak(samples), kFloor);
      levels[hop] = std::max(std::max(levels[hop], peak), dsp::peakBetweenFrames(samples, peak));
    }
  }
  const double highest = dsp::kernels().peak(levels);
  for (float& level : levels) level = static_cast<float>(maths::toDecibels(level / highest).value);
  return levels;
}

/// What a hop leaves of the way to go, when `time` leaves 1/e.
double lagOf(Seconds time) {
  return time.value > 0 ? maths::exp2(-std::numbers::log2e / (time.value * kHopsASecond)) : 0;
}

/// The dB to take off at the start of each hop, and at the end. With no attack, that is never less
/// than the hops on either side need, since each value that is averaged has seen them both.
std::vector<float> cutsFor(std::span<const float> levels, const Compress& shape, const Hops& hops) {
  const double slope = 1 - 1 / shape.ratio;
  const double attackLag = lagOf(shape.attack);
  const double releaseLag = lagOf(shape.release);
  const double settling = hops.loop ? 8 * (shape.attack + shape.release).value : 0;
  std::vector<float> cuts(levels.size() + 1);
  double cut = 0;
  for (int edge = -kLookHops - static_cast<int>(settling * kHopsASecond);
       edge < hops.count + kLookHops; ++edge) {
    double over = 0;
    for (int hop = edge - kLookHops; hop < edge + kLookHops; ++hop) {
      const int at = hops.loop ? (hop % hops.count + hops.count) % hops.count : hop;
      if (at >= 0 && at < hops.count) over = std::max(over, levels[at] - shape.threshold.value);
    }
    const double wanted = over * slope;
    cut = wanted + (cut - wanted) * (wanted > cut ? attackLag : releaseLag);
    if (cut < 1e-9) cut = 0;
    for (int at = std::max(edge - kLookHops, 0); at <= std::min(edge + kLookHops, hops.count);
         ++at) {
      cuts[at] +=
          static_cast<float>(cut * (kLookHops - std::abs(at - edge)) / (kLookHops * kLookHops));
    }
  }
  if (hops.loop) cuts.back() = cuts.front();
  return cuts;
}

/// A loop's gains repeat over its tails, and so still hold once those are wrapped round.
void applyHopGains(std::span<float> samples, std::span<const float> gains, const Hops& hops) {
  for (int hop = 0; !samples.empty(); hop = (hop + 1) % hops.count) {
    const std::size_t width = hops.start(hop + 1) - hops.start(hop);
    const std::size_t count = std::min(width, samples.size());
    const float step = (gains[hop + 1] - gains[hop]) / static_cast<float>(width);
    float gain = gains[hop];
    for (float& sample : samples.first(count)) {
      sample *= gain;
      gain += step;
    }
    samples = samples.subspan(count);
  }
}

void applyDynamics(Audio& bus, const Compress& shape, std::optional<Seconds> loop, bool keepPeak) {
  Audio heard = bus;
  if (loop) finishLoop(heard, *loop);
  if (heard.frames() == 0) return;
  const auto count =
      static_cast<int>(heard.frames() / toFrames({1.0 / kHopsASecond}, bus.sampleRate));
  const Hops hops{heard.frames(), std::max(count, 1), loop.has_value()};
  const std::vector<float> levels = levelsOf(heard, hops);
  std::vector<float> gains = cutsFor(levels, shape, hops);

  float makeUp = keepPeak ? gains.front() - levels.front() : 0;
  for (int hop = 0; hop < hops.count; ++hop) {
    makeUp = std::min(makeUp, std::min(gains[hop], gains[hop + 1]) - levels[hop]);
  }
  for (float& gain : gains) gain = static_cast<float>(maths::toAmplitude({makeUp - gain}));
  for (auto& channel : bus.channels) applyHopGains(channel, gains, hops);
}

Compress limiterShape(Decibels amount, Seconds release) {
  return {amount * -1, std::numeric_limits<double>::infinity(), {}, release};
}

}  // namespace

void applyEffect(const Compress& compress, Audio& bus, std::optional<Seconds> loop) {
  applyDynamics(bus, compress, loop, true);
}

void applyEffect(const Limit& limit, Audio& bus, std::optional<Seconds> loop) {
  if (limit.amount) applyDynamics(bus, limiterShape(*limit.amount, limit.release), loop, true);
}

void lowerPeaks(Audio& bus, Decibels amount, Seconds release, std::optional<Seconds> loop) {
  applyDynamics(bus, limiterShape(amount, release), loop, false);
}

}  // namespace uisfx::synth
