#include <uisfx/core/rule_names.hpp>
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

std::string limitMember(const VoiceLimit& limit) {
  return fmt::format(R"("limit": {{"voices": {}, "whenFull": "{}"}})", limit.voices,
                     kWhenFullNames.at(static_cast<std::size_t>(limit.whenFull)));
}

/// Nothing for none, so that such a bus is spelt as 0.1.0 spelt it.
std::string ducksMember(const std::vector<Duck>& ducks) {
  Members objects;
  for (const Duck& duck : ducks) {
    objects.push_back(
        fmt::format(R"({{"by": {}, "gainDb": {}, "attackSeconds": {}, "releaseSeconds": {}}})",
                    jsonString(duck.by), duck.gain.value, duck.attack.value, duck.release.value));
  }
  return ducks.empty() ? "" : fmt::format(R"(, "ducks": [{}])", fmt::join(objects, ", "));
}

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

std::string formatRules(const CueRules& rules) {
  Members members;
  if (rules.cooldown.value != 0) {
    members.push_back(fmt::format(R"("cooldownSeconds": {})", rules.cooldown.value));
  }
  if (rules.retrigger) {
    members.push_back(fmt::format(R"("retrigger": "{}")",
                                  kRetriggerNames.at(static_cast<std::size_t>(*rules.retrigger))));
  }
  if (rules.limit) members.push_back(limitMember(*rules.limit));
  if (rules.priority != 0) members.push_back(fmt::format(R"("priority": {})", rules.priority));
  if (const auto& distance = rules.distance) {
    members.push_back(fmt::format(R"("distance": {{"min": {}, "max": {}, "rolloff": "{}"}})",
                                  distance->min, distance->max,
                                  kRolloffNames.at(static_cast<std::size_t>(distance->rolloff))));
  }
  return objectOf(members);
}

std::string formatRules(const CategoryRules& rules) {
  Members members{fmt::format(R"("fadeSeconds": {})", rules.fade.value)};
  if (rules.limit) members.push_back(limitMember(*rules.limit));
  if (!rules.bus.empty()) members.push_back(R"("bus": )" + jsonString(rules.bus));
  return objectOf(members);
}

std::string formatRules(const BusRules& rules) {
  Members outputs;
  for (const std::string& output : rules.outputs) outputs.push_back(jsonString(output));
  return fmt::format(R"({{"gainDb": {}, "mute": {}, "softClip": {}, "outputs": [{}]{}}})",
                     rules.gain.value, rules.mute, rules.softClip, fmt::join(outputs, ", "),
                     ducksMember(rules.ducks));
}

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
