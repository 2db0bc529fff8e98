#include "edges.hpp"

#include <uisfx/dsp/kernels.hpp>

#include <algorithm>
#include <cmath>

#include "bus.hpp"

namespace uisfx::synth {
namespace {

float meanOf(std::span<const float> samples) {
  constexpr std::size_t kStride = 4096;
  double total = 0;
  for (std::size_t at = 0; at < samples.size(); at += kStride) {
    total += dsp::kernels().sum(samples.subspan(at, std::min(kStride, samples.size() - at)));
  }
  return static_cast<float>(total / static_cast<double>(samples.size()));
}

}  // namespace

FrameRange audibleRange(const Audio& audio) {
  constexpr std::size_t kStride = 128;
  const float threshold = peakOf(audio) / 1000;
  const auto isAudible = [&](float sample) { return std::abs(sample) > threshold; };
  FrameRange range{audio.frames(), 0};
  for (const std::span<const float> channel : audio.channels) {
    const auto first = std::ranges::find_if(channel, isAudible) - channel.begin();
    std::size_t end = channel.size();
    while (end >= kStride && !isAudible(dsp::kernels().peak(channel.first(end).last(kStride)))) {
      end -= kStride;
    }
    while (end > 0 && !isAudible(channel[end - 1])) --end;
    range = {std::min<std::size_t>(range.begin, first), std::max(range.end, end)};
  }
  return range.begin < range.end ? range : FrameRange{0, 0};
}

Seconds finishOneShot(Audio& audio) {
  const dsp::Kernels& kernels = dsp::kernels();
  const int rate = audio.sampleRate;
  const FrameRange audible = audibleRange(audio);
  const std::size_t begin = audible.begin - std::min(audible.begin, toFrames({0.001}, rate));
  const std::size_t end = std::min(audio.frames(), audible.end + toFrames({0.008}, rate));
  for (auto& channel : audio.channels) {
    channel.resize(end);
    kernels.fade(std::span(channel).subspan(audible.end), 1);
    if (begin > 0) {
      kernels.fade(std::span(channel).subspan(begin, audible.begin - begin), 0);
      channel.erase(channel.begin(), channel.begin() + static_cast<std::ptrdiff_t>(begin));
    }
    // Subtracting the mean itself would leave a step at each end.
    if (!channel.empty()) kernels.addHump(channel, -meanOf(channel));
    channel.resize(channel.size() + toFrames({0.005}, rate));
  }
  return {static_cast<double>(begin) / rate};
}

void finishLoop(Audio& audio, Seconds length) {
  const std::size_t frames = std::max<std::size_t>(1, toFrames(length, audio.sampleRate));
  for (auto& channel : audio.channels) {
    for (std::size_t at = frames; at < channel.size(); at += frames) {
      const auto lap = std::span(channel).subspan(at, std::min(frames, channel.size() - at));
      dsp::kernels().addScaled(channel.data(), lap, 1);
    }
    channel.resize(frames);
    const float mean = meanOf(channel);
    for (float& sample : channel) sample -= mean;
  }
}

}  // namespace uisfx::synth
