// Pre-delay, a band limit, four all-pass diffusers, then 16 delay lines that feed each other
// through a Hadamard matrix: a feedback delay network. Every delay is longer than a vector, so all
// of it vectorises along time.
#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/svf.hpp>

#include <algorithm>
#include <cmath>
#include <memory>

#include "bus.hpp"
#include "decay.hpp"
#include "effects/effects.hpp"

namespace uisfx::synth {
namespace {

constexpr std::size_t kChunk = 1024;
constexpr Seconds kDiffusionTail{0.08};

/// A room is kept small enough for a short decay to pass round it several times.
Seconds shortestLine(const Reverb& reverb) {
  return std::min(Seconds{0.006 + 0.018 * reverb.size}, reverb.decay * 0.04);
}

/// Prime lengths share no factors, so their echoes do not pile up on the same frames.
std::ptrdiff_t primeFrom(std::size_t frames) {
  const auto isPrime = [](std::ptrdiff_t n) {
    for (std::ptrdiff_t factor = 3; factor * factor <= n; factor += 2) {
      if (n % factor == 0) return false;
    }
    return true;
  };
  auto candidate = static_cast<std::ptrdiff_t>(std::max(frames, 2 * dsp::kWidestVector) | 1);
  while (!isPrime(candidate)) candidate += 2;
  return candidate;
}

std::vector<float> diffusedInput(const Reverb& reverb, const Audio& bus) {
  const int rate = bus.sampleRate;
  std::vector<float> input = downmix(bus);
  input.resize((input.size() + toFrames(kDiffusionTail, rate)) / kChunk * kChunk + kChunk);
  dsp::applyFilters({{dsp::Svf::highpass({140}, 0.7071, rate),
                      dsp::Svf::lowpass({12000 - 8000 * reverb.damping}, 0.7071, rate)}},
                    input);
  const std::size_t room = toFrames(Seconds{0.02}, rate);
  std::vector<float> state(room + input.size());
  for (const double share : {0.11, 0.17, 0.26, 0.37}) {
    const std::ptrdiff_t delay = primeFrom(toFrames(shortestLine(reverb) * share, rate));
    dsp::kernels().allpass(input, &state[room], delay, 0.62F);
  }
  return input;
}

class Room {
 public:
  Room(const Reverb& reverb, int sampleRate) {
    // This sign pattern is equally far from every row of the matrix, so no line is favoured.
    constexpr unsigned kInputSigns = 0x7888;
    // The treble's extra loss is set at this frequency.
    const double treble = std::min(4000.0 / sampleRate, 0.25);
    double kept = 0;
    std::size_t frames = 0;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      const double rank = static_cast<double>(i * 7 % 16) / 15;
      const Seconds length = shortestLine(reverb) * dsp::pow(3.6, rank);
      const std::ptrdiff_t delay = primeFrom(toFrames(length, sampleRate));
      const Seconds pass{static_cast<double>(delay) / sampleRate};
      const double gain = remainingAfter(pass, reverb.decay);
      const std::ptrdiff_t spacing =
          std::max(1, sampleRate * (2 + static_cast<int>(i % 2)) / 48000);
      const double outer =
          std::min(0.25, (1 - remainingAfter(pass * (2 * reverb.damping), reverb.decay)) /
                             (2 - 2 * dsp::cosTurns(treble * static_cast<double>(spacing))));
      // The quarters make the matrix lossless.
      lines_[i] = {nullptr,
                   delay,
                   spacing,
                   static_cast<float>(gain * (1 - 2 * outer) / 4),
                   static_cast<float>(gain * outer / 4),
                   (kInputSigns >> i & 1) != 0 ? -0.25F : 0.25F};
      kept += gain * gain / 16;
      longest_ = std::max(longest_, pastOf(lines_[i]));
      frames += pastOf(lines_[i]) + kChunk;
    }
    outputGain_ = 4 * std::sqrt((1 - kept) / kept);
    memory_.resize(frames + dsp::kWidestVector);
    void* aligned = memory_.data();
    std::size_t space = memory_.size() * sizeof(float);
    auto* next = static_cast<float*>(std::align(64, frames * sizeof(float), aligned, space));
    for (dsp::FeedbackLine& line : lines_) {
      line.now = next + pastOf(line);
      next = line.now + kChunk;
    }
  }

  /// Makes the response to an impulse as strong as the impulse.
  double outputGain() const { return outputGain_; }
  std::size_t longestDelay() const { return longest_; }

  void run(const float* input, float* first, float* second) {
    dsp::kernels().reverberate(first, second, {input, kChunk}, lines_);
    for (const dsp::FeedbackLine& line : lines_) {
      std::copy(line.now + kChunk - pastOf(line), line.now + kChunk, line.now - pastOf(line));
    }
  }

 private:
  static std::size_t pastOf(const dsp::FeedbackLine& line) {
    return dsp::blocksFor(line.delay + line.spacing) * dsp::kBlock;
  }

  dsp::FeedbackNetwork lines_{};
  std::vector<float> memory_;
  std::size_t longest_ = 0;
  double outputGain_ = 0;
};

}  // namespace

Seconds tailOf(const Reverb& reverb) {
  const double decays = std::max(0.1, kRingOut + reverb.mix / Decibels{60});
  return reverb.predelay + kDiffusionTail + shortestLine(reverb) * 4 + reverb.decay * decays;
}

void applyEffect(const Reverb& reverb, Audio& bus) {
  const dsp::Kernels& kernels = dsp::kernels();
  const std::vector<float> input = diffusedInput(reverb, bus);
  Room room(reverb, bus.sampleRate);
  // The two outputs are the middle and the sides, so the sum to mono never cancels.
  const double wet =
      dsp::toAmplitude(reverb.mix) * room.outputGain() / std::sqrt(1 + reverb.width * reverb.width);
  const auto middleGain = static_cast<float>(wet);
  const auto sideGain = static_cast<float>(wet * reverb.width);
  const double inaudible = peakOf(bus) * dsp::toAmplitude({-60 * kRingOut});
  const std::size_t predelay = toFrames(reverb.predelay, bus.sampleRate);
  const std::size_t latestEnd = bus.frames() + toFrames(tailOf(reverb), bus.sampleRate);
  std::size_t quietSince = bus.frames();
  for (auto& channel : bus.channels) channel.reserve(latestEnd + kChunk);
  if (reverb.width > 0) makeStereo(bus);

  const std::array<float, kChunk> silence{};
  std::array<float, kChunk> middle;
  std::array<float, kChunk> sides;
  for (std::size_t at = 0;; at += kChunk) {
    room.run(at < input.size() ? &input[at] : silence.data(), middle.data(), sides.data());
    if (kernels.peak(middle) * wet > inaudible) quietSince = std::max(quietSince, at + kChunk);
    const bool last =
        at + kChunk >= std::min(quietSince + room.longestDelay(), latestEnd - predelay);
    if (last) {
      kernels.fade(middle, 1);
      kernels.fade(sides, 1);
    }
    lengthen(bus, predelay + at + kChunk);
    for (std::size_t side = 0; side < bus.channels.size(); ++side) {
      float* out = &bus.channels[side][predelay + at];
      kernels.addScaled(out, middle, middleGain);
      kernels.addScaled(out, sides, side == 0 ? sideGain : -sideGain);
    }
    if (last) return;
  }
}

}  // namespace uisfx::synth
