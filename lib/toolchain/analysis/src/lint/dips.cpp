#include <uisfx/dsp/kernels.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

#include "lint/timing.hpp"

namespace uisfx::analysis {
namespace {

constexpr Seconds kBlockTime{0.00025};

/// The peak of the `width` blocks from each one on, round the loop.
std::vector<float> peaksOver(const std::vector<float>& blocks, std::size_t width) {
  std::vector<float> peaks(blocks.size());
  for (std::size_t at = 0; at < blocks.size(); ++at) {
    for (std::size_t i = at; i < at + width; ++i) {
      peaks[at] = std::max(peaks[at], blocks[i < blocks.size() ? i : i % blocks.size()]);
    }
  }
  return peaks;
}

/// The peak of each block of a loop, or of the steps between its samples, which rumble hardly
/// moves.
std::vector<float> blockPeaksOf(const Audio& audio, bool ofSteps) {
  const std::size_t block = toFrames(kBlockTime, audio.sampleRate);
  std::vector<float> blocks((audio.frames() + block - 1) / block);
  for (std::vector<float> channel : audio.channels) {
    if (ofSteps) {
      const float acrossJoin = channel.front() - channel.back();
      std::adjacent_difference(channel.begin(), channel.end(), channel.begin());
      channel.front() = acrossJoin;
    }
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      const auto piece =
          std::span(channel).subspan(i * block, std::min(block, channel.size() - i * block));
      blocks[i] = std::max(blocks[i], dsp::kernels().peak(piece));
    }
  }
  return blocks;
}

/// The sound meets itself at the loop's end, and wherever a recording or a lone note starts again.
std::vector<bool> blocksNearJoins(const synth::Plan& plan, std::size_t count) {
  const std::size_t reach = std::min<std::size_t>(100, count / 4);
  std::vector<bool> near(count);
  const auto markJoin = [&](Seconds at) {
    const auto middle = static_cast<std::size_t>(at / kBlockTime) + count;
    for (std::size_t i = middle - reach; i < middle + reach; ++i) near[i % count] = true;
  };
  std::size_t notes = 0;
  for (const synth::Part& part : plan.parts) notes += part.notes.size();
  markJoin({});
  for (const synth::Part& part : plan.parts) {
    for (const synth::Layer& layer : part.instrument->layers) {
      if (notes > 1 && !std::holds_alternative<synth::Sample>(layer.source)) continue;
      for (const synth::Note& note : part.notes) markJoin(note.at + layer.delay);
    }
  }
  return near;
}

/// The lowest level away from the joins over the lowest near them.
double dipIn(const std::vector<float>& blocks, const synth::Plan& plan) {
  const std::vector<bool> nearJoin = blocksNearJoins(plan, blocks.size());
  const float peak = std::ranges::max(blocks);
  double worst = 1;
  // A narrow window shows a brief dip in a high sound, and a wide one spans a low sound's cycles.
  for (const std::size_t width : {2, 8, 32}) {
    const std::vector<float> peaks = peaksOver(blocks, width);
    float atJoin = peak;
    float elsewhere = INFINITY;
    for (std::size_t i = 0; i < peaks.size(); ++i) {
      float& lowest = nearJoin[(i + width / 2) % peaks.size()] ? atJoin : elsewhere;
      lowest = std::min(lowest, peaks[i]);
    }
    // A loop that falls away elsewhere too is a rhythm.
    if (elsewhere <= peak / 16 || elsewhere > peak) continue;
    worst = std::max<double>(worst, elsewhere / std::max(atJoin, peak / 1000));
  }
  return worst;
}

}  // namespace

Decibels joinDip(const Audio& audio, const synth::Plan& plan) {
  return {20 * std::log10(std::max(dipIn(blockPeaksOf(audio, false), plan),
                                   dipIn(blockPeaksOf(audio, true), plan)))};
}

}  // namespace uisfx::analysis
