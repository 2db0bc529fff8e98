#include "sound.hpp"

#include <uisfx/codec/encode.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/synth/limits.hpp>
#include <uisfx/synth/meters.hpp>
#include <uisfx/synth/recording.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace uisfx::importing {
namespace {

constexpr Seconds kShortestLoop{0.02};
/// -80 dBFS, a little above the dither of 16-bit silence.
constexpr float kFaintestPeak = 1e-4F;

Seconds lengthOf(std::size_t frames, int sampleRate) {
  return {static_cast<double>(frames) / sampleRate};
}

void reverse(Audio& audio) {
  for (std::vector<float>& channel : audio.channels) std::ranges::reverse(channel);
}

/// Cuts what is 60 dB under the peak, as mastering would, and then any steady noise floor. The
/// `margin` that is left of them fades in.
void trimStart(Audio& audio, float peak, Seconds margin) {
  const auto audible = [&](float sample) { return std::abs(sample) > peak / 1000; };
  std::size_t first = audio.frames();
  for (const std::vector<float>& channel : audio.channels) {
    first = std::min<std::size_t>(first, std::ranges::find_if(channel, audible) - channel.begin());
  }
  const Seconds noise = synth::leadingNoiseOf(synth::excerptOf(audio));
  first = std::max(first, toFrames(noise, audio.sampleRate));
  const std::size_t kept = toFrames(margin, audio.sampleRate);
  if (first <= kept) return;
  for (std::vector<float>& channel : audio.channels) {
    channel.erase(channel.begin(), channel.begin() + static_cast<std::ptrdiff_t>(first - kept));
    for (std::size_t at = 0; at < kept; ++at) {
      channel[at] *= static_cast<float>(at) / static_cast<float>(kept);
    }
  }
}

void trimDeadAir(Audio& audio, float peak) {
  trimStart(audio, peak, Seconds{0.001});
  reverse(audio);
  trimStart(audio, peak, Seconds{0.01});
  reverse(audio);
}

Pcm toPcm(const Audio& audio, int bits, double gain) {
  Pcm pcm{audio.sampleRate, static_cast<int>(audio.channels.size()), bits};
  pcm.bytes.reserve(audio.frames() * audio.channels.size() * bits / 8);
  const double scale = 1 << (bits - 1);
  for (std::size_t frame = 0; frame < audio.frames(); ++frame) {
    for (const std::vector<float>& channel : audio.channels) {
      const long value = std::lrint(std::clamp(channel[frame] * gain * scale, -scale, scale - 1));
      for (int shift = 0; shift < bits; shift += 8) {
        pcm.bytes.push_back(static_cast<std::uint8_t>(value >> shift));
      }
    }
  }
  return pcm;
}

void measure(const Audio& audio, Sound& sound) {
  double energy = 0, timed = 0, timedTwice = 0, steps = 0;
  for (const std::vector<float>& channel : audio.channels) {
    double before = 0;
    for (std::size_t at = 0; at < channel.size(); ++at) {
      const double sample = channel[at], time = lengthOf(at, audio.sampleRate).value;
      energy += sample * sample;
      timed += sample * sample * time;
      timedTwice += sample * sample * time * time;
      steps += (sample - before) * (sample - before);
      before = sample;
    }
  }
  const double centre = timed / energy;
  sound.spread = {std::sqrt(std::max(timedTwice / energy - centre * centre, 0.0))};
  sound.pitch = {std::asin(std::min(std::sqrt(steps / energy) / 2, 1.0)) * audio.sampleRate /
                 std::numbers::pi};
}

/// The app plays a known cue as a loop or not, whatever its file says.
void chooseLoop(Sound& sound, const codec::Recording& recording, const Meaning* meaning) {
  const std::string name = sound.source.string();
  const codec::LoopPoints whole{0, recording.audio.frames()};
  if (meaning != nullptr && meaning->loop) {
    sound.loop = recording.loop.value_or(whole);
    if (sound.loopLength() < kShortestLoop) {
      throw Error(fmt::format("{} is named for a loop, which needs at least {} s", name,
                              kShortestLoop.value));
    }
  } else if (recording.loop && meaning != nullptr) {
    sound.notes.push_back(
        fmt::format("{} has loop points, but '{}' plays once; rename the file to keep them", name,
                    meaning->name));
  } else if (recording.loop) {
    sound.loop = recording.loop;
    if (sound.loopLength() < kShortestLoop) {
      sound.loop.reset();
      sound.notes.push_back(
          fmt::format("{} plays once, because its loop is under {} s", name, kShortestLoop.value));
    }
  }
  if (sound.loop && (sound.loop->begin > 0 || sound.loop->end < whole.end)) {
    sound.notes.push_back(name + " is copied whole, and plays only between its loop points");
  }
}

}  // namespace

Seconds Sound::loopLength() const {
  return loop ? lengthOf(loop->end - loop->begin, sampleRate) : Seconds{};
}

Sound prepareSound(const std::filesystem::path& file, const Meaning* meaning) {
  codec::Recording recording = codec::readRecording(file, synth::kLongestRecording);
  Audio& audio = recording.audio;
  const float peak = synth::peakOf(audio);
  if (peak < kFaintestPeak) throw Error(file.string() + " is silent");

  Sound sound{.source = file, .sampleRate = audio.sampleRate, .sourceBits = recording.bits};
  if (recording.channels > 2) {
    sound.notes.push_back(
        fmt::format("{} is mixed down from {} channels", file.string(), recording.channels));
  }
  if (audio.channels.front() == audio.channels.back()) audio.channels.resize(1);
  chooseLoop(sound, recording, meaning);
  if (!sound.loop) trimDeadAir(audio, peak);
  sound.frames = audio.frames();
  const Seconds played = sound.loop ? sound.loopLength() : lengthOf(sound.frames, sound.sampleRate);
  if (played > synth::kLongestSound) {
    throw Error(fmt::format("{} lasts {:.1f} s, longer than a cue's limit of {} s", file.string(),
                            played.value, synth::kLongestSound.value));
  }

  measure(audio, sound);
  const double gain = 1 / std::max<double>(peak, 1);
  sound.turnedDown = {-20 * std::log10(gain)};
  const bool narrow = recording.bits > 0 && recording.bits <= 16 && recording.channels <= 2;
  try {
    sound.flac = codec::encode(toPcm(audio, narrow ? 16 : 24, gain), codec::Format::Flac);
  } catch (const Error& error) {
    throw Error(file.string() + ": " + error.what());
  }
  return sound;
}

bool areOneSound(const Sound& one, const Sound& other) {
  const auto near = [](double a, double b) { return std::abs(a - b) <= 0.1 * std::max(a, b); };
  const auto formatOf = [](const Sound& sound) {
    return document::lowerCase(sound.source.extension().string());
  };
  return one.flac == other.flac ||
         (formatOf(one) != formatOf(other) && near(one.spread.value, other.spread.value) &&
          near(one.pitch.value, other.pitch.value));
}

}  // namespace uisfx::importing
