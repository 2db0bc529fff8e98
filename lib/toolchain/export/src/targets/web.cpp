#include "targets.hpp"

#include <uisfx/json/writer.hpp>

#include <fmt/format.h>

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
      slice.durationMs =
          static_cast<double>(cue.shapesByRate.at(rate).at(take - 1).frames) * 1000 / rate;
      const auto spanMs = static_cast<std::int64_t>(std::ceil(slice.durationMs)) + gapMs;
      sprite.lengthMs += (spanMs + gridMs - 1) / gridMs * gridMs;
      sprite.slices.push_back(slice);
    }
  }
  return sprite;
}

std::size_t byteAt(const Pcm& shape, std::int64_t ms) {
  const auto frame = static_cast<std::size_t>((ms * shape.sampleRate + 500) / 1000);
  return frame * shape.channels * (shape.bits / 8);
}

/// Gives the sprite's samples, in the layout of `shape`, a take and its gap at a time.
void writeSpriteSamples(const PackContent& pack, const Sprite& sprite, const Pcm& shape,
                        const Sink& sink) {
  const std::size_t width = shape.bits / 8;
  std::size_t next = 0;
  std::string piece;
  const OnTake write = [&](const Pcm& pcm) {
    const std::size_t start = byteAt(shape, sprite.slices[next++].offsetMs);
    const bool last = next == sprite.slices.size();
    piece.assign(byteAt(shape, last ? sprite.lengthMs : sprite.slices[next].offsetMs) - start, 0);
    const int copies = shape.channels / pcm.channels;
    // A sound can be trimmed differently at Opus's rate than at the one that laid out the sprite.
    const std::size_t size = std::min(pcm.bytes.size(), piece.size() / copies);
    char* out = piece.data();
    for (std::size_t at = 0; at < size; at += width) {
      for (int copy = 0; copy < copies; ++copy) out = std::copy_n(&pcm.bytes[at], width, out);
    }
    sink(piece);
  };
  for (const CueContent& cue : pack.cues) cue.forEachTake(shape.sampleRate, write);
}

void writeSpriteAudio(const PackContent& pack, codec::Format format, const Sink& sink) {
  const Sprite sprite = layOut(pack);
  Pcm whole{codec::rateFor(format, pack.sampleRate), 1, pack.bits};
  for (const CueContent& cue : pack.cues) {
    for (const TakeShape& take : cue.shapesByRate.at(whole.sampleRate)) {
      whole.channels = std::max(whole.channels, take.channels);
    }
  }
  const std::size_t size = byteAt(whole, sprite.lengthMs);
  if (format == codec::Format::Wav) {
    sink(codec::wavHeader(whole, size));
    writeSpriteSamples(pack, sprite, whole, sink);
    return sink(std::string(size % 2, 0));
  }
  whole.bytes.reserve(size);
  writeSpriteSamples(pack, sprite, whole, [&](std::string_view piece) {
    whole.bytes.insert(whole.bytes.end(), piece.begin(), piece.end());
  });
  sink(codec::encode(whole, format, {.quality = pack.quality}));
}

std::string spriteJson(const PackContent& pack) {
  const auto source = [](codec::Format format) { return "sprite." + nameOf(format); };
  json::Object slices({}, json::Layout::Lines);
  for (const Slice& slice : layOut(pack).slices) {
    slices.add(takeName(slice.cue->name, slice.take), json::List()
                                                          .add(slice.offsetMs)
                                                          .add(json::shortest(slice.durationMs))
                                                          .add(slice.cue->loop));
  }
  const json::Object root({{"src", json::listOf(pack.formats, source)}, {"sprite", slices}},
                          json::Layout::Lines);
  return root.text() + "\n";
}

std::string typeScript(const PackContent& pack) {
  std::string loops;
  std::string takes;
  for (const CueContent& cue : pack.cues) {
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
  /** By these, uisfx-render tells its own files from edited ones. */
  checksums?: Record<string, string>;
  seal?: string;
}}
)",
                     kGeneratedNotice, commentLine("", pack.about), cueUnion(pack),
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

std::string spriteJsonPath(std::string_view pack) { return fmt::format("{}/sprite.json", pack); }

std::optional<std::string> takeInSprite(std::string_view line, std::string_view /*pack*/) {
  if (line.find("true]") == std::string_view::npos && line.find("false]") == std::string_view::npos)
    return std::nullopt;
  return firstQuoted(line, "");
}

std::vector<PlannedFile> webFiles(const PackContent& pack) {
  std::vector<PlannedFile> files{
      wholeFile(spriteJsonPath(pack.name), [&pack] { return spriteJson(pack); }),
      wholeFile(pack.name + "/cues.d.ts", [&pack] { return typeScript(pack); })};
  for (const codec::Format format : pack.formats) {
    files.push_back({pack.name + "/sprite." + nameOf(format),
                     [&pack, format](const Sink& sink) { writeSpriteAudio(pack, format, sink); }});
  }
  return files;
}

}  // namespace

Target webTarget() {
  return {.name = "web",
          .formats = {codec::kFormats.begin(), codec::kFormats.end()},
          .indexMeasuresSounds = true,
          .indexPath = spriteJsonPath,
          .listedOn = takeInSprite,
          .checkNames = checkSpriteNames,
          .packFiles = webFiles};
}

}  // namespace uisfx::exporting
