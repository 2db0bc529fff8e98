#include "mixdown.hpp"

#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/resample.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace uisfx::scenario {
namespace {

/// As a device's output is faded when its feed ends.
constexpr std::size_t kCutFade = 256;

}  // namespace

Mixdown::Mixdown(engine::Engine& engine, Seconds length)
    : engine_(engine),
      closed_{engine.config().sampleRate, {{}, {}}},
      stretch_(closed_),
      latency_(engine.mixer().latency()) {
  for (auto& channel : stretch_.channels) {
    channel.reserve(toFrames(length, stretch_.sampleRate) + static_cast<std::size_t>(latency_));
  }
}

void Mixdown::renderTo(engine::Frame frame) {
  engine::Mixer& mixer = engine_.mixer();
  if (engine_.config().sampleRate != stretch_.sampleRate) closeStretch(true);
  std::array<float, 2 * 1024> stereo;
  do {
    const auto frames =
        std::min(static_cast<std::size_t>(frame - mixer.position()), stereo.size() / 2);
    mixer.render(std::span(stereo).first(2 * frames));
    for (std::size_t side = 0; side < 2; ++side) {
      std::vector<float>& channel = stretch_.channels[side];
      const std::size_t done = channel.size();
      channel.resize(done + frames);
      for (std::size_t i = 0; i < frames; ++i) channel[done + i] = stereo[2 * i + side];
    }
  } while (mixer.position() < frame);
}

void Mixdown::closeStretch(bool cutShort) {
  Audio stretch = std::exchange(stretch_, {engine_.config().sampleRate, {{}, {}}});
  const engine::Frame latency = std::exchange(latency_, engine_.mixer().latency());
  for (std::vector<float>& channel : stretch.channels) {
    if (cutShort) {
      // What the limiter held is lost with the old device.
      dsp::kernels().fade(std::span(channel).last(std::min(kCutFade, channel.size())), 1);
      channel.resize(channel.size() + static_cast<std::size_t>(latency));
    }
    channel.erase(channel.begin(), channel.begin() + latency);
  }
  seconds_ += static_cast<double>(stretch.frames()) / stretch.sampleRate;
  if (stretch.sampleRate != closed_.sampleRate) {
    stretch = dsp::atRate(stretch, closed_.sampleRate, false);
    // Resampling finds the peaks that lay between frames.
    for (std::vector<float>& channel : stretch.channels) {
      for (float& sample : channel) sample = std::clamp(sample, -1.0F, 1.0F);
    }
  }
  for (std::size_t side = 0; side < 2; ++side) {
    std::vector<float>& channel = closed_.channels[side];
    std::vector<float>& more = stretch.channels[side];
    if (channel.empty()) {
      channel = std::move(more);
    } else {
      channel.insert(channel.end(), more.begin(), more.end());
    }
    channel.resize(toFrames({seconds_}, closed_.sampleRate));
  }
}

Audio Mixdown::finish(engine::Frame end) {
  renderTo(end + engine_.mixer().latency());
  closeStretch(false);
  return std::move(closed_);
}

}  // namespace uisfx::scenario
