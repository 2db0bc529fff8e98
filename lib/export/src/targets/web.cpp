#include "targets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>

namespace uisfx::exporting {
namespace {

constexpr std::int64_t kShortestGapMs = 50;
/// A player that ignores MP3's gapless header runs late by up to one frame of 1,152 samples and
/// the codec's delay of 1,105.
constexpr std::int64_t kLongestCodecDelay = 1152 + 1105;

struct Slice {
  const CueContent* cue;
  int take;
  std::int64_t offsetMs;
  double durationMs;

  const Pcm& pcm(int rate) const { return cue->pcmByRate.at(rate).at(take - 1); }
};

struct Sprite {
  std::vector<Slice> slices;
  std::int64_t lengthMs = 0;
};

Sprite layOut(const PackContent& pack) {
  const int rate = pack.sampleRate;
  const std::int64_t gapMs = std::max(kShortestGapMs, kLongestCodecDelay * 1000 / rate + 1);
  // At the usual rates, this grid puts every offset on a whole millisecond and a whole frame.
  const int gridMs = std::min(1000 / std::gcd(rate, 1000), 40);
  Sprite sprite;
  for (const CueContent& cue : pack.cues) {
    for (int take = 1; take <= cue.takes; ++take) {
      Slice slice{&cue, take, sprite.lengthMs, 0};
      slice.durationMs = static_cast<double>(slice.pcm(rate).frames()) * 1000 / rate;
      const auto spanMs = static_cast<std::int64_t>(std::ceil(slice.durationMs)) + gapMs;
      sprite.lengthMs += (spanMs + gridMs - 1) / gridMs * gridMs;
      sprite.slices.push_back(slice);
    }
  }
  return sprite;
}

std::string spriteAudio(const PackContent& pack, Format format) {
  const Sprite sprite = layOut(pack);
  Pcm whole{rateFor(format, pack.sampleRate), 1, pack.bits};
  for (const Slice& slice : sprite.slices) {
    whole.channels = std::max(whole.channels, slice.pcm(whole.sampleRate).channels);
  }
  const std::size_t width = pack.bits / 8;
  const auto byteAt = [&](std::int64_t ms) {
    return static_cast<std::size_t>((ms * whole.sampleRate + 500) / 1000) * whole.channels * width;
  };
  whole.bytes.resize(byteAt(sprite.lengthMs));
  for (const Slice& slice : sprite.slices) {
    const Pcm& pcm = slice.pcm(whole.sampleRate);
    const int copies = whole.channels / pcm.channels;
    // A sound can be trimmed differently at Opus's rate than at the one that laid out the sprite.
    const std::size_t start = byteAt(slice.offsetMs);
    const std::size_t size = std::min(pcm.bytes.size(), (whole.bytes.size() - start) / copies);
    std::uint8_t* out = whole.bytes.data() + start;
    for (std::size_t at = 0; at < size; at += width) {
      for (int copy = 0; copy < copies; ++copy) out = std::copy_n(&pcm.bytes[at], width, out);
    }
  }
  return encode(whole, format, {.quality = pack.quality});
}

std::string spriteJson(const PackContent& pack) {
  std::vector<std::string> sources;
  sources.reserve(pack.formats.size());
  for (const Format format : pack.formats) sources.push_back("\"sprite." + nameOf(format) + '"');
  std::vector<std::string> slices;
  for (const Slice& slice : layOut(pack).slices) {
    slices.push_back(fmt::format(R"(    "{}": [{}, {}, {}])", takeName(slice.cue->name, slice.take),
                                 slice.offsetMs, slice.durationMs, slice.cue->loop));
  }
  return fmt::format("{{\n  \"src\": [{}],\n  \"sprite\": {{\n{}\n  }}\n}}\n",
                     fmt::join(sources, ", "), fmt::join(slices, ",\n"));
}

std::string typeScript(const PackContent& pack) {
  std::string cues;
  std::string loops;
  std::string takes;
  for (const CueContent& cue : pack.cues) {
    cues += fmt::format("\n{}  | \"{}\"", commentLine("  ", cue.about), cue.name);
    if (cue.loop) loops += fmt::format("\n  | \"{}\"", cue.name);
    for (int take = 2; take <= cue.takes; ++take) {
      takes += fmt::format("\n  | \"{}\"", takeName(cue.name, take));
    }
  }
  return fmt::format(R"(// {}

{}export type Cue ={};

export type LoopCue ={};

/** A cue's first take, or a later one. */
export type SpriteName =
  | Cue{};

/** The content of sprite.json. */
export interface Sprite {{
  src: string[];
  sprite: Record<SpriteName, [offsetMs: number, durationMs: number, loop: boolean]>;
}}
)",
                     kGeneratedNotice, commentLine("", pack.about), cues,
                     loops.empty() ? " never" : loops, takes);
}

void checkSpriteNames(std::span<const PackContent> packs) {
  for (const PackContent& pack : packs) {
    NameClaims names("web");
    // The files target would write this cue over the sprite.
    names.claim("sprite", "the sprite");
    for (const CueContent& cue : pack.cues) {
      for (int take = 1; take <= cue.takes; ++take) {
        names.claim(takeName(cue.name, take), SoundName{pack.name, cue.name, take});
      }
    }
  }
}

std::vector<PlannedFile> webFiles(const PackContent& pack) {
  std::vector<PlannedFile> files{
      {pack.name + "/sprite.json", [&pack] { return spriteJson(pack); }, true},
      {pack.name + "/cues.d.ts", [&pack] { return typeScript(pack); }}};
  for (const Format format : pack.formats) {
    files.push_back({pack.name + "/sprite." + nameOf(format),
                     [&pack, format] { return spriteAudio(pack, format); }});
  }
  return files;
}

}  // namespace

Target webTarget() {
  return {.name = "web",
          .formats = {kFormats.begin(), kFormats.end()},
          .checkNames = checkSpriteNames,
          .packFiles = webFiles};
}

}  // namespace uisfx::exporting
