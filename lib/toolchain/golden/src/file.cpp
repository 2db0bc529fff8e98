#include <uisfx/export/json_value.hpp>
#include <uisfx/export/manifest.hpp>
#include <uisfx/export/text.hpp>
#include <uisfx/golden/file.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <tuple>

namespace uisfx::golden {
namespace {

using exporting::JsonValue;

Entry readEntry(const JsonValue& value) {
  Entry entry{.cue = value["cue"].name(),
              .take = value["take"].integer(1),
              .channels = value["channels"].integer(1, 2),
              .frames = static_cast<std::size_t>(value["frames"].integer(0)),
              .loudness = {value["loudness"].number(-1000, 1000)},
              .truePeak = {value["truePeak"].number(-1000, 1000)},
              .brightness = value["brightness"].integer(0),
              .pcmSha256 = value["pcmSha256"].sha256()};
  const std::vector<JsonValue> octaves = value["octaves"].items();
  value["octaves"].expect(octaves.size() == entry.octaves.size(), "a list of 8 levels");
  std::transform(octaves.begin(), octaves.end(), entry.octaves.begin(),
                 [](const JsonValue& level) { return level.integer(-99, 0); });
  return entry;
}

/// JSON cannot hold a path that is not UTF-8, so such bytes are spelled as in a URL.
std::string percentEncoded(const std::string& path) {
  const bool isUtf8 = exporting::validUtf8(path) == path;
  std::string text;
  for (const char letter : path) {
    const auto byte = static_cast<unsigned char>(letter);
    text += letter == '%' || (!isUtf8 && byte > 127) ? fmt::format("%{:02X}", byte)
                                                     : std::string{letter};
  }
  return text;
}

std::string percentDecoded(const JsonValue& value) {
  std::string path = value.text();
  for (std::size_t at = 0; (at = path.find('%', at)) != std::string::npos; ++at) {
    const std::string digits = path.substr(at + 1, 2);
    unsigned char byte = 0;
    const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr;
    value.expect(end - digits.data() == 2, "a path with % written as %25");
    path.replace(at, 3, 1, static_cast<char>(byte));
  }
  return path;
}

Playback readPlayback(const JsonValue& value) {
  Playback playback{exporting::readMixRules(value)};
  const JsonValue cues = value["cues"];
  for (const std::string& name : cues.keys()) {
    const JsonValue cue = cues[name];
    playback.cues[name] = {cue["category"].name(), cue["loop"].flag(),
                           exporting::readCueRules(cue["rules"])};
  }
  return playback;
}

std::string formatRules(const CuePlayback& cue) {
  return fmt::format(R"({{"category": {}, "loop": {}, "rules": {}}})",
                     exporting::jsonString(cue.category), cue.loop,
                     exporting::formatRules(cue.rules));
}

template <class Rules>
std::string oneALine(const std::map<std::string, Rules>& byName) {
  using exporting::formatRules;
  using golden::formatRules;
  std::vector<std::string> lines;
  lines.reserve(byName.size());
  for (const auto& [name, rules] : byName) {
    lines.push_back(fmt::format("      {}: {}", exporting::jsonString(name), formatRules(rules)));
  }
  return lines.empty() ? "{}" : fmt::format("{{\n{}\n    }}", fmt::join(lines, ",\n"));
}

GoldenFile readGolden(const JsonValue& root) {
  if (const int format = root["format"].integer(1); format > kGoldenFormat) {
    throw Error(
        fmt::format("it has format {}, but uisfx {} reads only up to format {}; "
                    "use a newer release",
                    format, version(), kGoldenFormat));
  }
  GoldenFile file{.synth = root["synth"].integer(1),
                  .pack = root["pack"].name(),
                  .settings = {.sampleRate = root["sampleRate"].integer(8000, 192000),
                               .bits = root["bits"].integer(16, 24)}};
  root["bits"].expect(file.settings.bits % 8 == 0, "16 or 24");
  if (const auto forced = root.find("channels")) file.settings.channels = forced->integer(1, 2);
  if (const auto recipe = root.find("recipe")) file.recipe = percentDecoded(*recipe);
  if (const auto playback = root.find("playback")) file.playback = readPlayback(*playback);

  for (const JsonValue& value : root["sounds"].items()) file.sounds.push_back(readEntry(value));
  std::sort(file.sounds.begin(), file.sounds.end(), comesBefore);
  const auto repeated = std::adjacent_find(
      file.sounds.begin(), file.sounds.end(),
      [](const Entry& first, const Entry& second) { return !comesBefore(first, second); });
  if (repeated != file.sounds.end()) {
    throw Error(fmt::format("it lists '{}' twice; delete one of the lines", repeated->name()));
  }
  return file;
}

}  // namespace

std::string Entry::name() const { return take == 1 ? cue : fmt::format("{}#{}", cue, take); }

bool comesBefore(const Entry& a, const Entry& b) {
  return std::tie(a.cue, a.take) < std::tie(b.cue, b.take);
}

const Entry* GoldenFile::find(const Entry& named) const {
  const auto found = std::lower_bound(sounds.begin(), sounds.end(), named, comesBefore);
  return found != sounds.end() && !comesBefore(named, *found) ? &*found : nullptr;
}

std::string formatGolden(const GoldenFile& file) {
  std::string text = fmt::format(
      "{{\n  \"format\": {},\n  \"synth\": {},\n  \"pack\": {},\n  \"sampleRate\": {},\n"
      "  \"bits\": {},\n",
      kGoldenFormat, file.synth, exporting::jsonString(file.pack), file.settings.sampleRate,
      file.settings.bits);
  if (file.settings.channels != 0) {
    text += fmt::format("  \"channels\": {},\n", file.settings.channels);
  }
  if (!file.recipe.empty()) {
    text += fmt::format("  \"recipe\": {},\n", exporting::jsonString(percentEncoded(file.recipe)));
  }
  text += "  \"sounds\": [";
  for (const Entry& entry : file.sounds) {
    text += fmt::format(
        R"({}    {{"cue": {}, "take": {}, "channels": {}, "frames": {}, "loudness": {:.1f}, )"
        R"("truePeak": {:.1f}, "brightness": {}, "octaves": [{}], "pcmSha256": "{}"}})",
        &entry == file.sounds.data() ? "\n" : ",\n", exporting::jsonString(entry.cue), entry.take,
        entry.channels, entry.frames, entry.loudness.value, entry.truePeak.value, entry.brightness,
        fmt::join(entry.octaves, ", "), entry.pcmSha256);
  }
  text += "\n  ]";
  if (const auto& playback = file.playback) {
    text += fmt::format(
        ",\n  \"playback\": {{\n    \"buses\": {},\n    \"categories\": {},\n    \"cues\": {}\n  "
        "}}",
        oneALine(playback->mix.buses), oneALine(playback->mix.categories),
        oneALine(playback->cues));
  }
  return text + "\n}\n";
}

GoldenFile parseGolden(std::string_view text, const std::string& name) {
  if (const auto at = ("\n" + std::string(text)).find("\n<<<<<<<"); at != std::string::npos) {
    throw Error(fmt::format(
        "{}:{}: it has merge-conflict markers; merge the recipes, then run `uisfx-golden update`",
        name, 1 + std::count(text.begin(), text.begin() + at, '\n')));
  }
  std::string remedy = "; restore the file, or delete it and run `uisfx-golden update`";
  try {
    const JsonValue root = JsonValue::parse(text);
    remedy.clear();  // A fault in one field has a smaller cure.
    return readGolden(root);
  } catch (const Error& error) {
    throw Error(name + ": " + error.what() + remedy);
  }
}

std::string withoutConflicts(std::string_view text) {
  std::string kept;
  bool keeping = true;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    if (line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>")) {
      keeping = true;
    } else if (line.starts_with("|||||||") || line.starts_with("=======")) {
      keeping = false;
    } else if (keeping) {
      kept += line;
    }
  }
  return kept;
}

}  // namespace uisfx::golden
