#include <algorithm>

#include "sources/sources.hpp"

namespace uisfx::synth {

std::span<const dsp::PitchBlock> integratePitch(std::span<const Hertz> pitches, int sampleRate) {
  constexpr double kFrames = dsp::kBlock;
  thread_local std::vector<dsp::PitchBlock> blocks;
  const std::size_t count = pitches.size() - 1;
  if (blocks.size() < count) blocks.resize(count);

  // The bounds keep the arithmetic in range; anything near them is inaudible.
  const auto stepAt = [&, period = 1.0 / sampleRate](std::size_t block) {
    return std::clamp(pitches[block].value * period, 1e-8, 1e3);
  };
  std::uint64_t turns = 0;
  double from = stepAt(0);
  for (std::size_t i = 0; i < count; ++i) {
    const double to = stepAt(i + 1);
    blocks[i] = {turns, static_cast<float>(from), static_cast<float>((to - from) / (2 * kFrames)),
                 static_cast<float>(std::max(from, to))};
    turns += static_cast<std::int64_t>((from + to) * (kFrames / 2 * 0x1p32));
    from = to;
  }
  return {blocks.data(), count};
}

Sines::Sines(const SourceJob& job) : job_(job) {
  if (job.voice.contour.moves()) moving_ = integratePitch(job.pitches, job.sampleRate);
}

void Sines::add(const dsp::SinePartial& partial, std::size_t mostBlocks) const {
  const std::size_t blocks = std::min(mostBlocks, job_.out.size() / dsp::kBlock);
  if (moving_.empty()) {
    dsp::kernels().addSteadyPartial(job_.out.first(blocks * dsp::kBlock),
                                    job_.voice.pitch.value / job_.sampleRate, partial);
  } else {
    dsp::kernels().addPartial(job_.out.data(), moving_.first(blocks), partial);
  }
}

}  // namespace uisfx::synth
