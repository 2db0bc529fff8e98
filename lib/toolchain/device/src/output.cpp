#include <uisfx/device/output.hpp>

#include <portaudio.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <span>
#include <thread>

#include "quiet.hpp"

namespace uisfx::device {
namespace {

constexpr int kPreferredRate = 48000;
constexpr std::size_t kFadeFrames = 256;

void require(PaError result) {
  if (result == paNoError) return;
  throw Unavailable(std::string("cannot open the audio device: ") + Pa_GetErrorText(result));
}

}  // namespace

struct PortAudioSession {
  PortAudioSession() { require(Pa_Initialize()); }
  ~PortAudioSession() { Pa_Terminate(); }
  PortAudioSession(const PortAudioSession&) = delete;
  PortAudioSession& operator=(const PortAudioSession&) = delete;
};

struct Output::Stream {
  std::atomic<engine::Mixer*> mixer = nullptr;
  std::atomic<bool> leaving = false;  ///< Set by a Feed, and cleared here when it may go.
  std::size_t fadeLeft = kFadeFrames;
  std::atomic<int> underruns = 0;
  int sampleRate = kPreferredRate;
  bool mono = false;
  PortAudioSession session;
  /// Last, because closing it is what stops the callback.
  std::unique_ptr<PaStream, decltype(&Pa_CloseStream)> handle{nullptr, Pa_CloseStream};

  bool alive() const { return Pa_IsStreamActive(handle.get()) == 1; }

  void fill(std::span<float> stereo) {
    const bool fading = leaving;
    engine::Mixer* source = mixer;
    if (source == nullptr) {
      std::fill(stereo.begin(), stereo.end(), 0.0F);
      return;
    }
    source->render(stereo);
    if (!fading) return;
    for (std::size_t i = 0; i < stereo.size(); ++i) {
      const float left = static_cast<float>(fadeLeft) / kFadeFrames;
      stereo[i] *= left * left * (3 - 2 * left);
      if (i % 2 == 1 && fadeLeft > 0) --fadeLeft;
    }
    if (fadeLeft > 0) return;
    fadeLeft = kFadeFrames;
    mixer = nullptr;
    leaving = false;
  }

  void fillMono(std::span<float> out) {
    std::array<float, 2 * 256> stereo;
    while (!out.empty()) {
      const std::size_t frames = std::min(out.size(), stereo.size() / 2);
      fill(std::span(stereo).first(2 * frames));
      for (std::size_t i = 0; i < frames; ++i) out[i] = (stereo[2 * i] + stereo[2 * i + 1]) / 2;
      out = out.subspan(frames);
    }
  }

  static int callback(const void*, void* output, unsigned long frames,
                      const PaStreamCallbackTimeInfo*, PaStreamCallbackFlags flags, void* self) {
    Stream& stream = *static_cast<Stream*>(self);
    if ((flags & paOutputUnderflow) != 0) ++stream.underruns;
    if (stream.mono) {
      stream.fillMono({static_cast<float*>(output), frames});
    } else {
      stream.fill({static_cast<float*>(output), 2 * frames});
    }
    return paContinue;
  }
};

Output::Output(Seconds latency) {
  const auto hushed = hushIfAsked();
  stream_ = std::make_unique<Stream>();
  const PaDeviceIndex device = Pa_GetDefaultOutputDevice();
  if (device == paNoDevice) throw Unavailable("there is no audio output device");
  stream_->mono = Pa_GetDeviceInfo(device)->maxOutputChannels == 1;
  const PaStreamParameters format{device, stream_->mono ? 1 : 2, paFloat32, latency.value, nullptr};
  if (Pa_IsFormatSupported(nullptr, &format, kPreferredRate) != paFormatIsSupported) {
    stream_->sampleRate = static_cast<int>(Pa_GetDeviceInfo(device)->defaultSampleRate);
  }
  PaStream* handle = nullptr;
  require(Pa_OpenStream(&handle, nullptr, &format, stream_->sampleRate,
                        paFramesPerBufferUnspecified, paDitherOff, Stream::callback,
                        stream_.get()));
  stream_->handle.reset(handle);
  require(Pa_StartStream(handle));
}

Output::~Output() {
  const auto hushed = hushIfAsked();
  stream_.reset();
}

int Output::sampleRate() const { return stream_->sampleRate; }
Seconds Output::latency() const { return {Pa_GetStreamInfo(stream_->handle.get())->outputLatency}; }
int Output::underruns() const { return stream_->underruns; }

void Output::check() const {
  if (!stream_->alive()) throw Unavailable("the audio device has gone away");
}

void Output::drain() {
  // Stopping alone can drop what a sound server still holds, so silence is sent after it first.
  std::this_thread::sleep_for(std::chrono::duration<double>(latency().value + 0.05));
  Pa_AbortStream(stream_->handle.get());
}

Feed::Feed(Output& output, engine::Mixer& mixer) : stream_(*output.stream_) {
  stream_.mixer = &mixer;
}

Feed::~Feed() {
  stream_.leaving = true;
  while (stream_.leaving && stream_.alive()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  stream_.mixer = nullptr;
  stream_.leaving = false;
}

}  // namespace uisfx::device
