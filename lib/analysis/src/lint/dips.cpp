#include <uisfx/dsp/kernels.hpp>

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "lint/timing.hpp"

namespace uisfx::analysis {
namespace {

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

}  // namespace

Decibels joinDip(const Audio& audio, const synth::Plan& plan) {
  constexpr double kBlockSeconds = 0.00025;
  const std::size_t block = toFrames({kBlockSeconds}, audio.sampleRate);
  std::vector<float> blocks((audio.frames() + block - 1) / block);
  for (const std::span<const float> channel : audio.channels) {
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      const auto piece = channel.subspan(i * block, std::min(block, channel.size() - i * block));
      blocks[i] = std::max(blocks[i], dsp::kernels().peak(piece));
    }
  }

  // The sound meets itself at the loop's end, and wherever a recording starts again.
  const std::size_t count = blocks.size();
  const std::size_t reach = std::min<std::size_t>(100, count / 4);
  std::vector<bool> nearJoin(count);
  const auto markJoin = [&](Seconds at) {
    const auto middle = static_cast<std::size_t>(at.value / kBlockSeconds) + count;
    for (std::size_t i = middle - reach; i < middle + reach; ++i) nearJoin[i % count] = true;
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

  const float peak = std::ranges::max(blocks);
  double worst = 1;
  // A narrow window shows a brief dip in a high sound, and a wide one spans a low sound's cycles.
  for (const std::size_t width : {2, 8, 32}) {
    const std::vector<float> peaks = peaksOver(blocks, width);
    float atJoin = peak;
    float elsewhere = INFINITY;
    for (std::size_t i = 0; i < count; ++i) {
      float& lowest = nearJoin[(i + width / 2) % count] ? atJoin : elsewhere;
      lowest = std::min(lowest, peaks[i]);
    }
    // A loop that falls away elsewhere too is a rhythm.
    if (elsewhere < peak / 16 || elsewhere > peak) continue;
    worst = std::max<double>(worst, elsewhere / std::max(atJoin, peak / 1000));
  }
  return {20 * std::log10(worst)};
}

}  // namespace uisfx::analysis
