#include <uisfx/core/files.hpp>
#include <uisfx/core/names.hpp>
#include <uisfx/export/manifest.hpp>

#include "rule_names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <set>
#include <span>
#include <utility>

namespace uisfx::exporting {
namespace {

using Json = nlohmann::json;

constexpr int kDeepestManifest = 32;
constexpr int kLargestInt = std::numeric_limits<int>::max();

/// A JSON value that knows where it stands, so that every refusal names the field.
class Value {
 public:
  Value(const Json& json, std::string place) : json_(json), place_(std::move(place)) {}

  void expect(bool holds, std::string_view what) const {
    if (holds) return;
    throw Error(fmt::format("{} must be {}", place_.empty() ? "the file" : place_, what));
  }

  std::optional<Value> find(const std::string& key) const {
    expect(json_.is_object(), "an object");
    const auto found = json_.find(key);
    if (found == json_.end()) return std::nullopt;
    return Value(*found, placeOf(key));
  }

  Value operator[](const std::string& key) const {
    if (auto found = find(key)) return std::move(*found);
    throw Error(placeOf(key) + " is missing");
  }

  std::vector<Value> items() const {
    expect(json_.is_array(), "a list");
    std::vector<Value> values;
    for (const Json& item : json_) {
      values.emplace_back(item, fmt::format("{}[{}]", place_, values.size()));
    }
    return values;
  }

  template <class T>
  std::map<std::string, T> byName(T (*read)(const Value&)) const {
    expect(json_.is_object(), "an object");
    std::map<std::string, T> values;
    for (const auto& member : json_.items()) {
      expect(isValidName(member.key()), "keyed by names of a-z, 0-9, - and _");
      values[member.key()] = read((*this)[member.key()]);
    }
    return values;
  }

  double number(double min, double max) const {
    if (!isWithin(min, max)) expect(false, fmt::format("a number from {} to {}", min, max));
    return json_.get<double>();
  }

  int integer(int min, int max = kLargestInt) const {
    if (!isWithin(min, max) || json_.get<double>() != std::floor(json_.get<double>())) {
      expect(false, fmt::format("a whole number from {} to {}", min, max));
    }
    return json_.get<int>();
  }

  bool flag() const {
    expect(json_.is_boolean(), "true or false");
    return json_.get<bool>();
  }

  const std::string& text() const {
    expect(json_.is_string(), "a string");
    return json_.get_ref<const std::string&>();
  }

  const std::string& name() const {
    expect(isValidName(text()), "a name of a-z, 0-9, - and _");
    return text();
  }

  template <class Enum>
  Enum choice(std::span<const std::string_view> names) const {
    const auto found = std::find(names.begin(), names.end(), text());
    if (found == names.end()) expect(false, fmt::format("one of {}", fmt::join(names, ", ")));
    return static_cast<Enum>(found - names.begin());
  }

 private:
  std::string placeOf(const std::string& key) const {
    return place_.empty() ? key : place_ + "." + key;
  }
  bool isWithin(double min, double max) const {
    return json_.is_number() && json_.get<double>() >= min && json_.get<double>() <= max;
  }

  const Json& json_;
  std::string place_;
};

std::optional<VoiceLimit> readLimit(const Value& rules) {
  const auto limit = rules.find("limit");
  if (!limit) return std::nullopt;
  return VoiceLimit{(*limit)["voices"].integer(1),
                    (*limit)["whenFull"].choice<WhenFull>(kWhenFullNames)};
}

CueRules readCueRules(const Value& value) {
  CueRules rules{.limit = readLimit(value)};
  if (const auto found = value.find("cooldownSeconds")) rules.cooldown = {found->number(0, 3600)};
  if (const auto found = value.find("retrigger")) {
    rules.retrigger = found->choice<Retrigger>(kRetriggerNames);
  }
  if (const auto found = value.find("priority")) rules.priority = found->integer(-kLargestInt);
  if (const auto found = value.find("distance")) {
    const double min = (*found)["min"].number(0, 1e12);
    rules.distance = {min, (*found)["max"].number(min, 1e12),
                      (*found)["rolloff"].choice<Rolloff>(kRolloffNames)};
  }
  return rules;
}

CategoryRules readCategory(const Value& value) {
  CategoryRules rules{.limit = readLimit(value)};
  if (const auto found = value.find("fadeSeconds")) rules.fade = {found->number(0, 3600)};
  if (const auto found = value.find("bus")) rules.bus = found->name();
  return rules;
}

BusRules readBus(const Value& value) {
  BusRules rules;
  if (const auto found = value.find("gainDb")) rules.gain = {found->number(-200, 200)};
  if (const auto found = value.find("mute")) rules.mute = found->flag();
  if (const auto found = value.find("softClip")) rules.softClip = found->flag();
  if (const auto found = value.find("outputs")) {
    rules.outputs.clear();
    for (const Value& output : found->items()) rules.outputs.push_back(output.name());
  }
  return rules;
}

ManifestSound readSound(const Value& value) {
  ManifestSound sound{.cue = value["cue"].name(),
                      .take = value["take"].integer(1),
                      .category = value["category"].text(),
                      .loop = value["loop"].flag(),
                      .channels = value["channels"].integer(1, 2),
                      .frames = static_cast<std::size_t>(value["frames"].integer(0)),
                      .loudness = {value["loudness"].number(-1000, 1000)},
                      .truePeak = {value["truePeak"].number(-1000, 1000)},
                      .pcmSha256 = value["pcmSha256"].text()};
  value["pcmSha256"].expect(
      sound.pcmSha256.size() == 64 &&
          sound.pcmSha256.find_first_not_of("0123456789abcdef") == std::string::npos,
      "64 hexadecimal digits");
  if (const auto found = value.find("about")) sound.about = found->text();
  if (const auto found = value.find("rules")) sound.rules = readCueRules(*found);

  const Value files = value["files"];
  for (const Format format : kFormats) {
    const auto file = files.find(nameOf(format));
    if (!file) continue;
    const Value path = (*file)["path"];
    path.expect(staysInFolder(path.text()), "a relative path inside the pack's folder");
    sound.files[format] = {path.text(), static_cast<std::size_t>((*file)["bytes"].integer(0))};
  }
  files.expect(!sound.files.empty(), "an object with at least one known format");
  return sound;
}

std::vector<ManifestSound> readSounds(const Value& list) {
  std::vector<ManifestSound> sounds;
  std::set<std::string> cues;
  for (const Value& value : list.items()) {
    ManifestSound sound = readSound(value);
    const bool continues = !sounds.empty() && sounds.back().cue == sound.cue;
    value["cue"].expect(continues || cues.insert(sound.cue).second,
                        "listed once, with its takes together");
    const int take = continues ? sounds.back().take + 1 : 1;
    value["take"].expect(sound.take == take, std::to_string(take));
    sounds.push_back(std::move(sound));
  }
  return sounds;
}

Json parseJson(std::string_view text) {
  // A first pass, because memory would otherwise grow with the depth long before any refusal.
  int depth = 0;
  bool inString = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') inString = !inString;
    if (inString && letter == '\\') ++at;
    if (inString) continue;
    depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
    if (depth > kDeepestManifest) throw Error("it is nested too deeply to be a manifest");
  }
  try {
    return Json::parse(text);
  } catch (const Json::exception& error) {
    if (text.find("\n=======") != std::string_view::npos) {
      throw Error("it has merge-conflict markers; render the pack again");
    }
    const std::string_view message = error.what();
    throw Error(
        fmt::format("it is not valid JSON: {:.200}", message.substr(message.find(' ') + 1)));
  }
}

}  // namespace

bool staysInFolder(std::string_view path) {
  // Backslashes and colons separate folders and name drives on other systems.
  const auto isOdd = [](unsigned char c) { return c < ' ' || c == '\\' || c == ':'; };
  const std::string parts = "/" + std::string(path) + "/";
  return std::none_of(path.begin(), path.end(), isOdd) && parts.find("//") == std::string::npos &&
         parts.find("/.") == std::string::npos;
}

Manifest parseManifest(std::string_view text, const std::string& name) {
  try {
    const Json json = parseJson(text);
    const Value root(json, "");
    if (const int format = root["format"].integer(1); format > kManifestFormat) {
      throw NewerManifest(
          fmt::format("{} has format {}, but uisfx {} reads only up to format {}; "
                      "use a newer release",
                      name, format, version(), kManifestFormat));
    }
    Manifest manifest{.synth = root["synth"].integer(1),
                      .pack = root["pack"].name(),
                      .sampleRate = root["sampleRate"].integer(8000, 192000),
                      .bits = root["bits"].integer(16, 24)};
    root["bits"].expect(manifest.bits % 8 == 0, "16 or 24");
    if (const auto found = root.find("about")) manifest.about = found->text();
    if (const auto found = root.find("categories")) {
      manifest.mix.categories = found->byName(readCategory);
    }
    if (const auto found = root.find("buses")) manifest.mix.buses = found->byName(readBus);
    manifest.sounds = readSounds(root["sounds"]);
    return manifest;
  } catch (const NewerManifest&) {
    throw;
  } catch (const Error& error) {
    throw Error(name + ": " + error.what());
  }
}

Manifest readManifest(const std::filesystem::path& packFolder) {
  const std::filesystem::path path = packFolder / kManifestName;
  return parseManifest(readFile(path, kLargestManifest), path.string());
}

}  // namespace uisfx::exporting
