#include <uisfx/codec/decode.hpp>

#include "codecs.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace uisfx::codec {
namespace {

constexpr int kMostAttempts = 20;
constexpr double kBestQuality = 10;
constexpr double kQualityStep = 1.25;
constexpr double kTurnDownStep = 0.97;
constexpr float kClippingPeak = 0.995F;
constexpr float kAudibleStep = 0.0009F;  // Just under -60 dBFS.

/// Coding noise spreads over a codec's frames, so what comes this close to the end can outlast it.
constexpr Seconds kNoiseSpread{0.03};

float peakFrom(const Pcm& pcm, std::size_t firstSample) {
  float peak = 0;
  for (std::size_t at = firstSample; at < pcm.samples(); ++at) {
    peak = std::max(peak, std::abs(floatSample(pcm, at)));
  }
  return peak;
}

/// Most sounds are far from full scale and fade out, so decoding them would only cost time.
bool isAtRisk(const Pcm& pcm) {
  const std::size_t tail = toFrames(kNoiseSpread, pcm.sampleRate) * pcm.channels;
  return peakFrom(pcm, pcm.samples() - std::min(tail, pcm.samples())) > 2 * kAudibleStep ||
         peakFrom(pcm, 0) > 0.6F;
}

/// The sharpest bend in one channel of a loop, from `near` to `far` frames either side of its join.
float sharpestBend(const Pcm& pcm, int channel, std::ptrdiff_t near, std::ptrdiff_t far) {
  const auto frames = static_cast<std::ptrdiff_t>(pcm.frames());
  const auto at = [&](std::ptrdiff_t frame) {
    return floatSample(pcm, (frame % frames + frames) % frames * pcm.channels + channel);
  };
  float bend = 0;
  for (std::ptrdiff_t away = near; away <= far; ++away) {
    for (const std::ptrdiff_t frame : {away, -1 - away}) {
      bend = std::max(bend, std::abs(at(frame - 1) - 2 * at(frame) + at(frame + 1)));
    }
  }
  return bend;
}

bool clicks(const Pcm& source, const Pcm& decoded, bool loop) {
  const auto lastStep = [](const Pcm& pcm) { return peakFrom(pcm, pcm.samples() - pcm.channels); };
  if (decoded.frames() == 0) return false;
  if (!loop) return lastStep(decoded) > lastStep(source) + kAudibleStep;
  for (int channel = 0; channel < source.channels; ++channel) {
    const float usual =
        std::max(sharpestBend(source, channel, 0, 0), sharpestBend(decoded, channel, 8, 128));
    if (sharpestBend(decoded, channel, 0, 0) > usual + kAudibleStep) return true;
  }
  return false;
}

void turnDown(Pcm& pcm) {
  const int width = pcm.bits / 8;
  for (std::size_t at = 0; at < pcm.samples(); ++at) {
    const long value = std::lround(pcm.sample(at) * kTurnDownStep);
    for (int byte = 0; byte < width; ++byte) {
      pcm.bytes[at * width + byte] = static_cast<std::uint8_t>(value >> 8 * byte);
    }
  }
}

}  // namespace

std::string encodeWithoutFaults(const Pcm& pcm, Format format, EncodeOptions options) {
  std::string bytes = encodeOnce(pcm, format, options);
  if (!isAtRisk(pcm)) return bytes;

  Pcm source = pcm;
  for (int attempt = 1; attempt < kMostAttempts; ++attempt) {
    const Pcm decoded = decodePcm(bytes, "an encoded sound", Seconds{pcm.seconds() + 1});
    const bool clips = peakFrom(decoded, 0) > kClippingPeak;
    if (options.quality >= kBestQuality) {
      // What is left is the codec's low-pass filter, which moves the peaks of bright sounds.
      if (!clips) break;
      turnDown(source);
    } else if (!clips && !clicks(source, decoded, options.loop)) {
      break;
    }
    options.quality = std::min(options.quality + kQualityStep, kBestQuality);
    bytes = encodeOnce(source, format, options);
  }
  return bytes;
}

}  // namespace uisfx::codec
