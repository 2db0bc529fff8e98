// Pre-delay, a band limit, four all-pass diffusers, then 16 delay lines that feed each other
// through a Hadamard matrix: a feedback delay network. Every delay is longer than a vector, so all
// of it vectorises along time.
#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/svf.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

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
std::size_t primeFrom(std::size_t frames) {
  const auto isPrime = [](std::size_t n) {
    for (std::size_t factor = 3; factor * factor <= n; factor += 2) {
      if (n % factor == 0) return false;
    }
    return true;
  };
  std::size_t candidate = std::max(frames, 2 * dsp::kWidestVector) | 1;
  while (!isPrime(candidate)) candidate += 2;
  return candidate;
}

/// The share of the older of two taps that leaves `kept` of the amplitude at 4 kHz, or as little as
/// they can. The pair's power gain is 1 - 2 share (1 - share) (1 - cos(angle between them)).
double olderShare(double kept, std::size_t spacing, int sampleRate) {
  const double turns = std::min(4000.0 / sampleRate, 0.25) * static_cast<double>(spacing);
  const double product = (1 - kept * kept) / (2 - 2 * maths::cosTurns(turns));
  return 0.5 - std::sqrt(std::max(0.0, 0.25 - product));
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
    const std::size_t delay = primeFrom(toFrames(shortestLine(reverb) * share, rate));
    dsp::kernels().allpass(input, &state[room], delay, 0.62F);
  }
  return input;
}

/// A ring of whole strides, with a copy of its start after its end so that reads never wrap.
struct Ring {
  std::size_t start = 0;
  std::size_t length = 0;
  std::size_t write = 0;
  std::size_t read = 0;
};

class Room {
 public:
  Room(const Reverb& reverb, int sampleRate) {
    // This sign pattern is equally far from every row of the matrix, so no line is favoured.
    constexpr unsigned kInputSigns = 0x7888;
    double kept = 0;
    std::size_t frames = 0;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      const double rank = static_cast<double>(i * 7 % 16) / 15;
      const std::size_t delay =
          primeFrom(toFrames(shortestLine(reverb) * maths::pow(3.6, rank), sampleRate));
      // The first line is the shortest, and a stride must not read what it writes.
      if (i == 0) stride_ = std::min<std::size_t>(std::bit_floor(delay), 256);
      const Seconds pass{static_cast<double>(delay) / sampleRate};
      const double gain = remainingAfter(pass, reverb.decay);
      const std::size_t spacing = std::max<std::size_t>(1, sampleRate * (3 + i % 2) / 48000);
      const double older = olderShare(remainingAfter(pass * (2 * reverb.damping), reverb.decay),
                                      spacing, sampleRate);
      // The quarters make the matrix lossless.
      lines_[i] = {.spacing = spacing,
                   .older = static_cast<float>(gain * older / 4),
                   .newer = static_cast<float>(gain * (1 - older) / 4),
                   .input = (kInputSigns >> i & 1) != 0 ? -0.25F : 0.25F};
      kept += gain * gain / 16;
      longest_ = std::max(longest_, delay + spacing);
      const std::size_t length = ((delay + spacing) / stride_ + 2) * stride_;
      rings_[i] = {frames, length, 0, length - delay - spacing};
      frames += length + mirrored();
    }
    outputGain_ = 4 * std::sqrt((1 - kept) / kept);
    memory_.resize(frames / dsp::kWidestVector);
  }

  /// Makes the response to an impulse as strong as the impulse.
  double outputGain() const { return outputGain_; }
  std::size_t longestDelay() const { return longest_; }

  void run(const float* input, float* first, float* second) {
    auto* const memory = reinterpret_cast<float*>(memory_.data());
    for (std::size_t at = 0; at < kChunk; at += stride_) {
      for (std::size_t i = 0; i < lines_.size(); ++i) {
        lines_[i].write = memory + rings_[i].start + rings_[i].write;
        lines_[i].read = memory + rings_[i].start + rings_[i].read;
      }
      dsp::kernels().reverberate(first + at, second + at, {input + at, stride_}, lines_);
      for (Ring& ring : rings_) {
        if (ring.write < mirrored()) {
          float* const written = memory + ring.start + ring.write;
          std::copy_n(written, std::min(stride_, mirrored() - ring.write), written + ring.length);
        }
        for (std::size_t* position : {&ring.write, &ring.read}) {
          *position += stride_;
          if (*position >= ring.length) *position -= ring.length;
        }
      }
    }
  }

 private:
  struct alignas(64) CacheLine {
    std::array<float, dsp::kWidestVector> frames;
  };

  std::size_t mirrored() const { return stride_ + dsp::kWidestVector; }

  dsp::FeedbackNetwork lines_{};
  std::array<Ring, 16> rings_;
  std::vector<CacheLine> memory_;
  std::size_t stride_ = 0;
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
  const double wet = maths::toAmplitude(reverb.mix) * room.outputGain() /
                     std::sqrt(1 + reverb.width * reverb.width);
  const auto middleGain = static_cast<float>(wet);
  const auto sideGain = static_cast<float>(wet * reverb.width);
  const double inaudible = peakOf(bus) * maths::toAmplitude({-60 * kRingOut});
  const std::size_t predelay = toFrames(reverb.predelay, bus.sampleRate);
  const std::size_t latestEnd = bus.frames() + toFrames(tailOf(reverb), bus.sampleRate);
  std::size_t quietSince = bus.frames();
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
