#include <uisfx/codec/decode.hpp>
#include <uisfx/codec/encode.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/platform/parallel.hpp>
#include <uisfx/synth/meters.hpp>

#include "support/catch.hpp"
#include "support/shell.hpp"
#include "support/signals.hpp"

#include <algorithm>
#include <cmath>

using namespace uisfx;
using codec::Format;

namespace {

/// A step that is inaudible beside the sounds, whose peaks are 40 dB or more above it.
constexpr double kQuietStepDb = -60;

struct Decoded {
  std::size_t bytes = 0;
  std::size_t frames = 0;
  std::size_t sourceFrames = 0;
  double loudnessChange = 0;
  double peak = 0;
  double click = 0;
};

/// A one-shot steps from its last sample to silence. A loop's join should bend no more than the
/// source's does, or than the samples on either side of it do.
double clickOf(test::Signal source, test::Signal decoded, bool loop) {
  if (!loop) return std::abs(decoded.back());
  const auto bend = [](test::Signal signal, std::ptrdiff_t offset) {
    const auto at = [&](std::ptrdiff_t i) { return signal[(signal.size() + i) % signal.size()]; };
    return std::abs(at(offset - 1) - 2 * at(offset) + at(offset + 1));
  };
  float usual = std::max(bend(source, -1), bend(source, 0));
  for (std::ptrdiff_t away = 2; away < 240; ++away) {
    usual = std::max({usual, bend(decoded, away), bend(decoded, -1 - away)});
  }
  return std::max({bend(decoded, -1), bend(decoded, 0), usual}) - usual;
}

Decoded roundTrip(const synth::Sound& sound, Format format, bool loop) {
  const std::string bytes = codec::encode(sound.pcm, format, {.loop = loop});
  const Audio source = toAudio(sound.pcm);
  const Audio audio = toAudio(codec::decodePcm(bytes, "file"));
  Decoded decoded{bytes.size(), audio.frames(), source.frames(),
                  (synth::measureLoudness(audio, loop) - sound.loudness).value};
  for (std::size_t channel = 0; channel < audio.channels.size(); ++channel) {
    decoded.peak = std::max(decoded.peak, test::peakOf(audio.channels[channel]));
    decoded.click =
        std::max(decoded.click, clickOf(source.channels[channel], audio.channels[channel], loop));
  }
  return decoded;
}

}  // namespace

TEST_CASE("every built-in sound survives each lossy format, within the size budget") {
  const auto [format, budget] =
      GENERATE(std::pair{Format::Opus, 3.9e6}, std::pair{Format::Mp3, 5.3e6},
               std::pair{Format::Ogg, HUGE_VAL});
  const recipe::Compiler compiler({.packsFolder = test::sourceDir() / "packs"});
  const auto packs = pipeline::compilePacks(compiler, pipeline::pathsOf(compiler.listFolder()));
  const auto cues = pipeline::selectCues(packs);
  REQUIRE(cues.size() == 936);

  std::vector<Decoded> results(cues.size());
  parallelFor(cues.size(), 0, [&, chosen = format](std::size_t at) {
    const auto takes = synth::renderTakes(cues[at].cue->takes, {});
    results[at] = roundTrip(takes.front(), chosen, cues[at].cue->isLoop());
  });

  double total = 0;
  for (std::size_t at = 0; at < cues.size(); ++at) {
    const Decoded& decoded = results[at];
    INFO(cues[at].pack->name << '/' << cues[at].cue->name << '.' << nameOf(format));
    CHECK(decoded.frames == decoded.sourceFrames);
    CHECK(decoded.peak < 0.999);
    CHECK(std::abs(decoded.loudnessChange) < 1);
    CHECK(test::decibels(decoded.click) < kQuietStepDb);
    total += static_cast<double>(decoded.bytes);
  }
  INFO(nameOf(format));
  CHECK(total <= budget);
}
