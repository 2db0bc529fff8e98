#include <uisfx/export/manifest.hpp>

#include <cmath>

namespace uisfx::exporting {
namespace {

/// Adding 0 turns -0 into 0.
json::Value hundredths(double value) { return json::fixed(std::round(value * 100) / 100 + 0.0, 2); }

json::Value toJson(const ManifestSound& sound, int sampleRate) {
  json::Object files;
  for (const auto& [format, file] : sound.files) {
    json::Object entry{{"path", file.path}, {"bytes", file.bytes}};
    if (format == codec::Format::Opus && sampleRate != codec::kOpusRate)
      entry.add("sampleRate", codec::kOpusRate);
    files.add(nameOf(format), entry);
  }
  json::Object entry{
      {"cue", sound.cue}, {"take", sound.take}, {"category", sound.category}, {"loop", sound.loop}};
  if (sound.loop) entry.add("loopStart", 0).add("loopEnd", sound.frames);
  return entry.addAll({{"channels", sound.channels},
                       {"frames", sound.frames},
                       {"loudness", hundredths(sound.loudness.value)},
                       {"truePeak", hundredths(sound.truePeak.value)},
                       {"pcmSha256", sound.pcmSha256},
                       {"files", files},
                       {"rules", formatRules(sound.rules)},
                       {"about", sound.about}});
}

}  // namespace

std::string formatManifest(const Manifest& manifest) {
  const auto rules = [](const auto& each) { return formatRules(each); };
  const auto sound = [&](const ManifestSound& each) { return toJson(each, manifest.sampleRate); };
  json::Object root({{"format", kManifestFormat},
                     {"synth", manifest.synth},
                     {"pack", manifest.pack},
                     {"about", manifest.about},
                     {"sampleRate", manifest.sampleRate},
                     {"bits", manifest.bits}},
                    json::Layout::Lines);
  if (manifest.channels != 0) root.add("channels", manifest.channels);
  root.add("categories", json::objectOf(manifest.mix.categories, rules));
  root.add("buses", json::objectOf(manifest.mix.buses, rules));
  root.add("sounds", json::listOf(manifest.sounds, sound, json::Layout::Lines));
  return root.text() + "\n";
}

}  // namespace uisfx::exporting
