#include "pack_text.hpp"

#include <uisfx/document/text.hpp>
#include <uisfx/json/writer.hpp>
#include <uisfx/recipe/starter.hpp>

#include "names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace uisfx::importing {
namespace {

using document::Node;
using document::yamlScalar;

/// What a cue means and how it is played back, as against how it sounds.
constexpr std::array kMeaningKeys{"about",    "category", "tags",     "level",
                                  "loudness", "opposite", "cooldown", "retrigger",
                                  "limit",    "priority", "distance"};

/// With as few decimals as still give exactly these frames.
std::string timeText(std::size_t frames, int sampleRate) {
  const double seconds = static_cast<double>(frames) / sampleRate;
  for (double scale = 1;; scale *= 10) {
    const double rounded = std::round(seconds * scale) / scale;
    // A loop's length is used at other rates too, so it comes closer than half a frame.
    if (std::abs(rounded - seconds) * sampleRate < 0.05) {
      return fmt::format("{:.{}f}s", rounded, std::lround(std::log10(scale)));
    }
  }
}

std::string flowText(const Node& node) {
  std::vector<std::string> parts;
  for (const Node* item : node.items) parts.push_back(flowText(*item));
  for (const auto& [key, value] : node.entries)
    parts.push_back(flowText(*key) + ": " + flowText(*value));
  if (node.kind == Node::Kind::List) return fmt::format("[{}]", fmt::join(parts, ", "));
  if (node.kind == Node::Kind::Map) return fmt::format("{{{}}}", fmt::join(parts, ", "));
  const bool plain = !node.quoted && node.text.find_first_of(",[]{}:#\n") == std::string_view::npos;
  return plain ? std::string(node.text) : document::yamlQuoted(node.text);
}

std::string instrumentText(const PackText::Copy& copy) {
  constexpr double kMostGain = 36;
  const Sound& sound = *copy.sound;
  std::string sample = "file: " + yamlScalar(copy.file.generic_string());
  if (sound.loop && sound.loop->begin > 0)
    sample += ", start: " + timeText(sound.loop->begin, sound.sampleRate);
  if (sound.loop && sound.loop->end < sound.frames)
    sample += ", end: " + timeText(sound.loop->end, sound.sampleRate);
  // Takes share one mastering gain, so each needs back the level that it was recorded at.
  const double gain = sound.turnedDown.value;
  const bool restores = copy.amongTakes && gain >= 0.05 && gain <= kMostGain;
  const std::string original =
      document::printable(json::validUtf8(sound.source.filename().string()));
  return fmt::format("  {}: {{layers: [{{sample: {{{}}}{}}}]}}{}\n", yamlScalar(copy.instrument),
                     sample, restores ? fmt::format(", gain: +{:.1f}dB", gain) : "",
                     sound.source.stem() == copy.file.stem() ? "" : "  # " + original);
}

}  // namespace

PackText::PackText(std::string name, std::span<const ImportedCue> cues, const Meanings& meanings)
    : name_(std::move(name)), cues_(cues), meanings_(meanings) {
  // An instrument that had the name of a role, or of one of the parent's, would play its notes.
  // A pack with no parent gets one when it is included.
  const std::string prefix = "recorded-";
  TakenNames instruments, files;
  if (meanings.parent()) {
    for (const recipe::Cue& cue : meanings.parent()->cues) {
      for (const recipe::InstrumentOrigin& each : cue.origin.instruments)
        instruments.add(each.name);
    }
  }
  std::map<std::string_view, std::filesystem::path> fileByContent;
  for (const ImportedCue& cue : cues) {
    const bool several = cue.takes.size() > 1;
    int take = 0;
    for (const Sound* sound : cue.takes) {
      const std::string wanted = several ? fmt::format("{}-{}", cue.name, ++take) : cue.name;
      std::filesystem::path& file = fileByContent[sound->flac];
      if (file.empty()) file = folder() / (files.claim(wanted) + ".flac");
      copyOf_[sound] = copies_.size();
      copies_.push_back({instruments.claim(prefix + wanted.substr(0, 50)), file, sound, several});
    }
  }
  files_ = fileByContent.size();
}

/// A pack of a few cues cannot use the catalog itself, which would ask it for all the others.
std::string PackText::meaningText(const ImportedCue& cue) const {
  if (cue.meaning == nullptr || cue.meaning->inCatalog == nullptr) return {};
  std::string text;
  for (const auto& [key, value] : cue.meaning->inCatalog->entries) {
    const bool varies = (key->text == "takes" || key->text == "vary") && cue.takes.size() == 1;
    if (!varies && std::ranges::count(kMeaningKeys, key->text) == 0) continue;
    if (key->text == "opposite" &&
        !std::ranges::binary_search(cues_, value->text, std::less{}, &ImportedCue::name)) {
      continue;
    }
    text += fmt::format("    {}: {}\n", key->text, flowText(*value));
  }
  return text;
}

std::string PackText::cueText(const ImportedCue& cue, bool hasEffects) const {
  std::string text = fmt::format("  {}:\n{}", yamlScalar(cue.name), meaningText(cue));
  std::vector<std::string> instruments;
  instruments.reserve(cue.takes.size());
  for (const Sound* take : cue.takes)
    instruments.push_back(yamlScalar(copies_[copyOf_.at(take)].instrument));
  text += cue.takes.size() == 1
              ? fmt::format("    instrument: {}\n", instruments.front())
              : fmt::format("    take-instruments: [{}]\n", fmt::join(instruments, ", "));
  if (const Sound& first = *cue.takes.front(); first.loop) {
    text += fmt::format("    loop: {}\n",
                        timeText(first.loop->end - first.loop->begin, first.sampleRate));
  }
  if (hasEffects) text += "    effects: []\n";
  return text + "    notes: [{role: recording}]\n";
}

std::string PackText::text(const std::string& extends,
                           const std::set<std::string>& withEffects) const {
  std::string text = fmt::format("{}pack: {}\n", recipe::kSchemaComment, yamlScalar(name_));
  text += extends.empty()
              ? "catalog: none\nabout: Recorded sounds.\n"
              : fmt::format(
                    "extends: {}\nabout: Recorded sounds, and those of {} for the other cues.\n",
                    yamlScalar(extends), meanings_.parent()->name);
  text +=
      "\n# A recording plays once through for each note. Its cue's `level` sets how loud it "
      "is.\ninstruments:\n";
  for (const Copy& copy : copies_) text += instrumentText(copy);
  if (!extends.empty()) {
    text +=
        "\n# The recordings stay out of the inherited effects.\narrange:\n  - {when: {role: "
        "recording}, effects: []}\n";
  }
  text += "\ncues:\n";
  for (const ImportedCue& cue : cues_) text += cueText(cue, withEffects.contains(cue.name));
  for (const char* section : {"categories", "buses"}) {
    const Node* rules = meanings_.catalog().find(section);
    if (!extends.empty() || rules == nullptr || rules->entries.empty()) continue;
    text += fmt::format("\n{}:\n", section);
    for (const auto& [key, value] : rules->entries)
      text += fmt::format("  {}: {}\n", flowText(*key), flowText(*value));
  }
  return text;
}

}  // namespace uisfx::importing
