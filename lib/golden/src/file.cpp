#include <uisfx/export/json_value.hpp>
#include <uisfx/export/text.hpp>
#include <uisfx/golden/file.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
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
  text += "  \"sounds\": [";
  for (const Entry& entry : file.sounds) {
    text += fmt::format(
        R"({}    {{"cue": {}, "take": {}, "channels": {}, "frames": {}, "loudness": {:.1f}, )"
        R"("truePeak": {:.1f}, "brightness": {}, "octaves": [{}], "pcmSha256": "{}"}})",
        &entry == file.sounds.data() ? "\n" : ",\n", exporting::jsonString(entry.cue), entry.take,
        entry.channels, entry.frames, entry.loudness.value, entry.truePeak.value, entry.brightness,
        fmt::join(entry.octaves, ", "), entry.pcmSha256);
  }
  return text + "\n  ]\n}\n";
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
