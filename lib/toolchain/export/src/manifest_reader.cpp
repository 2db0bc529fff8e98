#include <uisfx/core/names.hpp>
#include <uisfx/core/rule_names.hpp>
#include <uisfx/export/json_value.hpp>
#include <uisfx/export/manifest.hpp>
#include <uisfx/platform/files.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <optional>
#include <set>
#include <span>
#include <utility>

namespace uisfx::exporting {
namespace {

template <class T>
std::map<std::string, T> byName(const JsonValue& object, T (*read)(const JsonValue&)) {
  std::map<std::string, T> values;
  for (const std::string& key : object.keys()) {
    object.expect(isValidName(key), "keyed by names of a-z, 0-9, - and _");
    values[key] = read(object[key]);
  }
  return values;
}

template <class Enum>
Enum choice(const JsonValue& value, std::span<const std::string_view> names) {
  const auto found = std::find(names.begin(), names.end(), value.text());
  if (found == names.end()) value.expect(false, fmt::format("one of {}", fmt::join(names, ", ")));
  return static_cast<Enum>(found - names.begin());
}

std::optional<VoiceLimit> readLimit(const JsonValue& rules) {
  const auto limit = rules.find("limit");
  if (!limit) return std::nullopt;
  return VoiceLimit{(*limit)["voices"].integer(1),
                    choice<WhenFull>((*limit)["whenFull"], kWhenFullNames)};
}

CategoryRules readCategory(const JsonValue& value) {
  CategoryRules rules{.limit = readLimit(value)};
  if (const auto found = value.find("fadeSeconds")) rules.fade = {found->number(0, 3600)};
  if (const auto found = value.find("bus")) rules.bus = found->name();
  return rules;
}

Duck readDuck(const JsonValue& value) {
  return {value["by"].name(),
          {value["gainDb"].number(-200, 0)},
          {value["attackSeconds"].number(0, 3600)},
          {value["releaseSeconds"].number(0, 3600)}};
}

BusRules readBus(const JsonValue& value) {
  BusRules rules;
  if (const auto found = value.find("gainDb")) rules.gain = {found->number(-200, 200)};
  if (const auto found = value.find("mute")) rules.mute = found->flag();
  if (const auto found = value.find("softClip")) rules.softClip = found->flag();
  if (const auto found = value.find("outputs")) {
    rules.outputs.clear();
    for (const JsonValue& output : found->items()) rules.outputs.push_back(output.name());
  }
  if (const auto found = value.find("ducks")) {
    for (const JsonValue& duck : found->items()) rules.ducks.push_back(readDuck(duck));
  }
  return rules;
}

ManifestSound readSound(const JsonValue& value) {
  ManifestSound sound{.cue = value["cue"].name(),
                      .take = value["take"].integer(1),
                      .category = value["category"].text(),
                      .loop = value["loop"].flag(),
                      .channels = value["channels"].integer(1, 2),
                      .frames = static_cast<std::size_t>(value["frames"].integer(0)),
                      .loudness = {value["loudness"].number(-1000, 1000)},
                      .truePeak = {value["truePeak"].number(-1000, 1000)},
                      .pcmSha256 = value["pcmSha256"].sha256()};
  if (const auto found = value.find("about")) sound.about = found->text();
  if (const auto found = value.find("rules")) sound.rules = readCueRules(*found);

  const JsonValue files = value["files"];
  for (const codec::Format format : codec::kFormats) {
    const auto file = files.find(nameOf(format));
    if (!file) continue;
    const JsonValue path = (*file)["path"];
    path.expect(staysInFolder(path.text()), "a relative path inside the pack's folder");
    sound.files[format] = {path.text(), static_cast<std::size_t>((*file)["bytes"].integer(0))};
  }
  files.expect(!sound.files.empty(), "an object with at least one known format");
  return sound;
}

std::vector<ManifestSound> readSounds(const JsonValue& list) {
  std::vector<ManifestSound> sounds;
  std::set<std::string> cues;
  for (const JsonValue& value : list.items()) {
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

}  // namespace

CueRules readCueRules(const JsonValue& value) {
  CueRules rules{.limit = readLimit(value)};
  if (const auto found = value.find("cooldownSeconds")) rules.cooldown = {found->number(0, 3600)};
  if (const auto found = value.find("retrigger")) {
    rules.retrigger = choice<Retrigger>(*found, kRetriggerNames);
  }
  if (const auto found = value.find("priority"))
    rules.priority = found->integer(-std::numeric_limits<int>::max());
  if (const auto found = value.find("distance")) {
    const double min = (*found)["min"].number(0, 1e12);
    rules.distance = {min, (*found)["max"].number(min, 1e12),
                      choice<Rolloff>((*found)["rolloff"], kRolloffNames)};
  }
  return rules;
}

MixRules readMixRules(const JsonValue& object) {
  MixRules mix;
  if (const auto found = object.find("categories")) mix.categories = byName(*found, readCategory);
  if (const auto found = object.find("buses")) mix.buses = byName(*found, readBus);
  return mix;
}

bool staysInFolder(std::string_view path) {
  // Backslashes and colons separate folders and name drives on other systems.
  const auto isOdd = [](unsigned char c) { return c < ' ' || c == '\\' || c == ':'; };
  const std::string parts = "/" + std::string(path) + "/";
  return std::none_of(path.begin(), path.end(), isOdd) && parts.find("//") == std::string::npos &&
         parts.find("/.") == std::string::npos;
}

Manifest parseManifest(std::string_view text, const std::string& name) {
  try {
    if (text.find("\n=======") != std::string_view::npos) {
      throw Error("it has merge-conflict markers; render the pack again");
    }
    const JsonValue root = JsonValue::parse(text);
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
    if (const auto found = root.find("channels")) manifest.channels = found->integer(1, 2);
    if (const auto found = root.find("about")) manifest.about = found->text();
    manifest.mix = readMixRules(root);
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
