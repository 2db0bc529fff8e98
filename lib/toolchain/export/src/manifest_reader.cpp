#include <uisfx/export/manifest.hpp>
#include <uisfx/json/reader.hpp>
#include <uisfx/platform/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace uisfx::exporting {
namespace {

ManifestSound readSound(const json::Node& value) {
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

  const json::Node files = value["files"];
  for (const codec::Format format : codec::kFormats) {
    const auto file = files.find(nameOf(format));
    if (!file) continue;
    const json::Node path = (*file)["path"];
    path.expect(staysInFolder(path.text()), "a relative path inside the pack's folder");
    sound.files[format] = {path.text(), static_cast<std::size_t>((*file)["bytes"].integer(0))};
  }
  files.expect(!sound.files.empty(), "an object with at least one known format");
  return sound;
}

std::vector<ManifestSound> readSounds(const json::Node& list) {
  std::vector<ManifestSound> sounds;
  std::set<std::string> cues;
  for (const json::Node& value : list.items()) {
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
    const json::Node root = json::Node::parse(text);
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
