#include <uisfx/export/manifest.hpp>
#include <uisfx/golden/file.hpp>
#include <uisfx/json/reader.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <tuple>

namespace uisfx::golden {
namespace {

Entry readEntry(const json::Node& value) {
  Entry entry{.cue = value["cue"].name(),
              .take = value["take"].integer(1),
              .channels = value["channels"].integer(1, 2),
              .frames = static_cast<std::size_t>(value["frames"].integer(0)),
              .loudness = {value["loudness"].number(-1000, 1000)},
              .truePeak = {value["truePeak"].number(-1000, 1000)},
              .brightness = value["brightness"].integer(0),
              .pcmSha256 = value["pcmSha256"].sha256()};
  const std::vector<json::Node> octaves = value["octaves"].items();
  value["octaves"].expect(octaves.size() == entry.octaves.size(), "a list of 8 levels");
  std::transform(octaves.begin(), octaves.end(), entry.octaves.begin(),
                 [](const json::Node& level) { return level.integer(-99, 0); });
  return entry;
}

/// JSON cannot hold a path that is not UTF-8, so such bytes are spelled as in a URL.
std::string percentEncoded(const std::string& path) {
  const bool isUtf8 = json::validUtf8(path) == path;
  std::string text;
  for (const char letter : path) {
    const auto byte = static_cast<unsigned char>(letter);
    text += letter == '%' || (!isUtf8 && byte > 127) ? fmt::format("%{:02X}", byte)
                                                     : std::string{letter};
  }
  return text;
}

std::string percentDecoded(const json::Node& value) {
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

Playback readPlayback(const json::Node& value) {
  Playback playback{exporting::readMixRules(value)};
  const json::Node cues = value["cues"];
  for (const std::string& name : cues.keys()) {
    const json::Node cue = cues[name];
    playback.cues[name] = {cue["category"].name(), cue["loop"].flag(),
                           exporting::readCueRules(cue["rules"])};
  }
  return playback;
}

json::Value toJson(const CuePlayback& cue) {
  return json::Object{
      {"category", cue.category}, {"loop", cue.loop}, {"rules", exporting::formatRules(cue.rules)}};
}

json::Value toJson(const Entry& entry) {
  return json::Object{{"cue", entry.cue},
                      {"take", entry.take},
                      {"channels", entry.channels},
                      {"frames", entry.frames},
                      {"loudness", json::fixed(entry.loudness.value, 1)},
                      {"truePeak", json::fixed(entry.truePeak.value, 1)},
                      {"brightness", entry.brightness},
                      {"octaves", json::listOf(entry.octaves)},
                      {"pcmSha256", entry.pcmSha256}};
}

GoldenFile readGolden(const json::Node& root) {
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

  for (const json::Node& value : root["sounds"].items()) file.sounds.push_back(readEntry(value));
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
  constexpr json::Layout kLines = json::Layout::Lines;
  const auto whole = [](const auto& each) { return toJson(each); };
  const auto rules = [](const auto& each) { return exporting::formatRules(each); };
  json::Object root({{"format", kGoldenFormat},
                     {"synth", file.synth},
                     {"pack", file.pack},
                     {"sampleRate", file.settings.sampleRate},
                     {"bits", file.settings.bits}},
                    kLines);
  if (file.settings.channels != 0) root.add("channels", file.settings.channels);
  if (!file.recipe.empty()) root.add("recipe", percentEncoded(file.recipe));
  root.add("sounds", json::listOf(file.sounds, whole, kLines));
  if (const auto& playback = file.playback) {
    root.add("playback",
             json::Object({{"buses", json::objectOf(playback->mix.buses, rules, kLines)},
                           {"categories", json::objectOf(playback->mix.categories, rules, kLines)},
                           {"cues", json::objectOf(playback->cues, whole, kLines)}},
                          kLines));
  }
  return root.text() + "\n";
}

GoldenFile parseGolden(std::string_view text, const std::string& name) {
  if (const auto at = ("\n" + std::string(text)).find("\n<<<<<<<"); at != std::string::npos) {
    throw Error(fmt::format(
        "{}:{}: it has merge-conflict markers; merge the recipes, then run `uisfx-golden update`",
        name, 1 + std::count(text.begin(), text.begin() + at, '\n')));
  }
  std::string remedy = "; restore the file, or delete it and run `uisfx-golden update`";
  try {
    const json::Node root = json::Node::parse(text);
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
