#include "playing/audio_output.hpp"

#include <algorithm>
#include <array>
#include <chrono>

namespace uisfx::studio {
namespace {

constexpr std::size_t kStreamedFrames = 256;
/// These tell the page that a sound has ended, and has not merely been held up.
constexpr int kSilentBlocksSent = 24;

std::unique_ptr<device::Output> openDevice(AudioRoute route) {
  if (route == AudioRoute::Page) return nullptr;
  try {
    return std::make_unique<device::Output>();
  } catch (const device::Unavailable& cause) {
    if (route == AudioRoute::Auto) return nullptr;
    throw device::Unavailable(std::string(cause.what()) + "; --audio page plays in the browser");
  }
}

engine::Config configFor(const device::Output* device) {
  return device != nullptr ? engine::Config{.sampleRate = device->sampleRate()} : engine::Config{};
}

void streamMixer(const std::stop_token& stop, engine::Mixer& mixer, int sampleRate,
                 Broadcast& stream) {
  using Clock = std::chrono::steady_clock;
  const auto period = std::chrono::duration_cast<Clock::duration>(
      std::chrono::duration<double>(static_cast<double>(kStreamedFrames) / sampleRate));
  constexpr std::chrono::milliseconds kLongestCatchUp{250};
  std::array<float, 2 * kStreamedFrames> block{};
  int blocksToSend = 0;
  for (auto due = Clock::now(); !stop.stop_requested(); std::this_thread::sleep_until(due)) {
    mixer.render(block);
    const bool silent = std::ranges::all_of(block, [](float sample) { return sample == 0; });
    blocksToSend = silent ? std::max(blocksToSend - 1, 0) : kSilentBlocksSent;
    if (blocksToSend > 0) stream.send({reinterpret_cast<const char*>(block.data()), sizeof block});
    due = std::max(due + period, Clock::now() - kLongestCatchUp);
  }
}

}  // namespace

AudioOutput::AudioOutput(AudioRoute route)
    : device_(openDevice(route)), player_(configFor(device_.get())) {
  if (device_) {
    feed_.emplace(*device_, player_.engine().mixer());
  } else {
    startStream();
  }
}

void AudioOutput::startStream() {
  engine::Engine& engine = player_.engine();
  clock_ = std::jthread(streamMixer, std::ref(engine.mixer()), engine.config().sampleRate,
                        std::ref(stream_));
}

bool AudioOutput::recover() {
  try {
    if (device_) device_->check();
    return false;
  } catch (const device::Unavailable&) {
    feed_.reset();
    device_.reset();
    startStream();
    return true;
  }
}

}  // namespace uisfx::studio
