#include "recordings/excerpt.hpp"

#include <uisfx/core/elementary.hpp>
#include <uisfx/dsp/kernels.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace uisfx::synth {
namespace {

double sumOfProducts(const Excerpt& one, const Excerpt& other) {
  constexpr std::size_t kStride = 4096;
  double total = 0;
  for (std::size_t side = 0; side < one.channels.size(); ++side) {
    for (std::size_t at = 0; at < one.frames(); at += kStride) {
      const auto piece = one.channels[side].subspan(at, std::min(kStride, one.frames() - at));
      total += dsp::kernels().dot(piece, other.channels[side].data() + at);
    }
  }
  return total;
}

}  // namespace

Excerpt Excerpt::part(std::size_t first, std::size_t count) const {
  Excerpt smaller = *this;
  for (auto& channel : smaller.channels) channel = channel.subspan(first, count);
  return smaller;
}

Excerpt excerptOf(const Audio& audio) {
  return {audio.sampleRate, {audio.channels.begin(), audio.channels.end()}};
}

Excerpt excerptOf(const Sample& sample) {
  if (sample.audio == nullptr) return {};
  const Audio& audio = *sample.audio;
  const std::size_t end = sample.end
                              ? std::min(toFrames(*sample.end, audio.sampleRate), audio.frames())
                              : audio.frames();
  const std::size_t start =
      std::min(toFrames(sample.start.value_or(Seconds{}), audio.sampleRate), end);
  return excerptOf(audio).part(start, end - start);
}

bool Sample::operator==(const Sample& other) const {
  if (root != other.root || whole != other.whole) return false;
  const Excerpt own = excerptOf(*this);
  const Excerpt others = excerptOf(other);
  const auto same = [](std::span<const float> a, std::span<const float> b) {
    return a.size() == b.size() && (a.empty() || a.data() == b.data() ||
                                    std::memcmp(a.data(), b.data(), a.size_bytes()) == 0);
  };
  return own.sampleRate == others.sampleRate &&
         std::ranges::equal(own.channels, others.channels, same);
}

Audio copyOf(const Excerpt& sound) {
  Audio copy{sound.sampleRate};
  for (const auto& channel : sound.channels)
    copy.channels.emplace_back(channel.begin(), channel.end());
  return copy;
}

float peakOf(const Excerpt& sound) {
  float peak = 0;
  for (const auto& channel : sound.channels) peak = std::max(peak, dsp::kernels().peak(channel));
  return peak;
}

double powerOf(const Excerpt& sound) {
  const std::size_t samples = std::max<std::size_t>(sound.frames() * sound.channels.size(), 1);
  return sumOfProducts(sound, sound) / static_cast<double>(samples);
}

double correlationOf(const Excerpt& one, const Excerpt& other) {
  const double scale = std::sqrt(sumOfProducts(one, one) * sumOfProducts(other, other));
  return scale > 0 ? sumOfProducts(one, other) / scale : 0;
}

bool powersWithin(double one, double other, Decibels apart) {
  return std::max(one, other) < std::min(one, other) * maths::toAmplitude(apart * 2);
}

}  // namespace uisfx::synth
