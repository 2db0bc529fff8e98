#include <uisfx/device/output.hpp>

#include <fcntl.h>
#include <portaudio.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <span>
#include <thread>

#ifdef UISFX_HAS_ALSA
#include <alsa/asoundlib.h>
#endif

namespace uisfx::device {
namespace {

constexpr int kPreferredRate = 48000;
constexpr std::size_t kFadeFrames = 256;

/// Probing for devices makes JACK and the ALSA plug-ins print pages of complaints.
class HushedStderr {
 public:
  HushedStderr() : saved_(dup(STDERR_FILENO)) {
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
  }
  ~HushedStderr() {
    dup2(saved_, STDERR_FILENO);
    close(saved_);
  }
  HushedStderr(const HushedStderr&) = delete;
  HushedStderr& operator=(const HushedStderr&) = delete;

 private:
  int saved_;
};

#ifdef UISFX_HAS_ALSA
void ignoreAlsaError(const char*, int, const char*, int, const char*, ...) {}
#endif

void require(PaError result) {
  if (result == paNoError) return;
  throw Unavailable(std::string("cannot open the audio device: ") + Pa_GetErrorText(result));
}

}  // namespace

struct PortAudioLibrary {
  PortAudioLibrary() {
#ifdef UISFX_HAS_ALSA
    snd_lib_error_set_handler(ignoreAlsaError);
#endif
    setenv("JACK_NO_START_SERVER", "1", 0);
    require(Pa_Initialize());
  }
  ~PortAudioLibrary() { Pa_Terminate(); }
  PortAudioLibrary(const PortAudioLibrary&) = delete;
  PortAudioLibrary& operator=(const PortAudioLibrary&) = delete;
};

struct Output::Stream {
  std::atomic<engine::Mixer*> mixer = nullptr;
  std::atomic<bool> leaving = false;  ///< Set by a Feed, and cleared here when it may go.
  std::size_t fadeLeft = kFadeFrames;
  std::atomic<int> underruns = 0;
  int sampleRate = kPreferredRate;
  PaStream* handle = nullptr;
  PortAudioLibrary library;  ///< Last, because ending it is what stops the callback.

  bool alive() const { return Pa_IsStreamActive(handle) == 1; }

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
      stereo[i] *= static_cast<float>(fadeLeft) / kFadeFrames;
      if (i % 2 == 1 && fadeLeft > 0) --fadeLeft;
    }
    if (fadeLeft > 0) return;
    fadeLeft = kFadeFrames;
    mixer = nullptr;
    leaving = false;
  }

  static int callback(const void*, void* output, unsigned long frames,
                      const PaStreamCallbackTimeInfo*, PaStreamCallbackFlags flags, void* self) {
    Stream& stream = *static_cast<Stream*>(self);
    if ((flags & paOutputUnderflow) != 0) ++stream.underruns;
    stream.fill({static_cast<float*>(output), 2 * frames});
    return paContinue;
  }
};

Output::Output(Seconds latency) {
  const HushedStderr hushed;
  stream_ = std::make_unique<Stream>();
  const PaDeviceIndex device = Pa_GetDefaultOutputDevice();
  if (device == paNoDevice) throw Unavailable("there is no audio output device");
  const PaStreamParameters format{device, 2, paFloat32, latency.value, nullptr};
  if (Pa_IsFormatSupported(nullptr, &format, kPreferredRate) != paFormatIsSupported) {
    stream_->sampleRate = static_cast<int>(Pa_GetDeviceInfo(device)->defaultSampleRate);
  }
  require(Pa_OpenStream(&stream_->handle, nullptr, &format, stream_->sampleRate,
                        paFramesPerBufferUnspecified, paDitherOff, Stream::callback,
                        stream_.get()));
  require(Pa_StartStream(stream_->handle));
}

Output::~Output() {
  const HushedStderr hushed;
  stream_.reset();
}

int Output::sampleRate() const { return stream_->sampleRate; }
Seconds Output::latency() const { return {Pa_GetStreamInfo(stream_->handle)->outputLatency}; }
int Output::underruns() const { return stream_->underruns; }

void Output::check() const {
  if (!stream_->alive()) throw Unavailable("the audio device has gone away");
}

void Output::drain() {
  // Stopping alone can drop what a sound server still holds, so silence is sent after it first.
  std::this_thread::sleep_for(std::chrono::duration<double>(latency().value + 0.05));
  Pa_AbortStream(stream_->handle);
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
