#include <uisfx/export/manifest.hpp>
#include <uisfx/export/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace uisfx::exporting {
namespace {

using Members = std::vector<std::string>;

std::string objectOf(const Members& members) {
  return fmt::format("{{{}}}", fmt::join(members, ", "));
}

/// Adding 0 turns -0 into 0.
double toHundredths(double value) { return std::round(value * 100) / 100 + 0.0; }

template <class Rules>
std::string toJson(const std::map<std::string, Rules>& byName) {
  Members members;
  for (const auto& [name, rules] : byName) {
    members.push_back(jsonString(name) + ": " + formatRules(rules));
  }
  return objectOf(members);
}

std::string toJson(const ManifestSound& sound, int sampleRate) {
  Members files;
  for (const auto& [format, file] : sound.files) {
    const bool ownRate = format == codec::Format::Opus && sampleRate != codec::kOpusRate;
    files.push_back(fmt::format(
        R"("{}": {{"path": {}, "bytes": {}{}}})", nameOf(format), jsonString(file.path), file.bytes,
        ownRate ? fmt::format(R"(, "sampleRate": {})", codec::kOpusRate) : ""));
  }
  return fmt::format(
      R"({{"cue": {}, "take": {}, "category": {}, "loop": {}{}, "channels": {}, "frames": {}, )"
      R"("loudness": {:.2f}, "truePeak": {:.2f}, "pcmSha256": "{}", "files": {}, "rules": {}, )"
      R"("about": {}}})",
      jsonString(sound.cue), sound.take, jsonString(sound.category), sound.loop,
      sound.loop ? fmt::format(R"(, "loopStart": 0, "loopEnd": {})", sound.frames) : "",
      sound.channels, sound.frames, toHundredths(sound.loudness.value),
      toHundredths(sound.truePeak.value), sound.pcmSha256, objectOf(files),
      formatRules(sound.rules), jsonString(sound.about));
}

}  // namespace

std::string formatManifest(const Manifest& manifest) {
  const std::string channels =
      manifest.channels == 0 ? "" : fmt::format("\n  \"channels\": {},", manifest.channels);
  std::string text =
      fmt::format(R"({{
  "format": {},
  "synth": {},
  "pack": {},
  "about": {},
  "sampleRate": {},
  "bits": {},{}
  "categories": {},
  "buses": {},
  "sounds": [)",
                  kManifestFormat, manifest.synth, jsonString(manifest.pack),
                  jsonString(manifest.about), manifest.sampleRate, manifest.bits, channels,
                  toJson(manifest.mix.categories), toJson(manifest.mix.buses));
  for (const ManifestSound& sound : manifest.sounds) {
    text += &sound == manifest.sounds.data() ? "\n    " : ",\n    ";
    text += toJson(sound, manifest.sampleRate);
  }
  text += "\n  ]\n}\n";
  return text;
}

}  // namespace uisfx::exporting
