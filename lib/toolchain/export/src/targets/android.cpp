#include "targets.hpp"

#include <fmt/format.h>

namespace uisfx::exporting {
namespace {

/// One pattern, so that packs that are rendered separately write the same file.
std::string keepRules() {
  return fmt::format(R"(<?xml version="1.0" encoding="utf-8"?>
<!-- {} -->
<resources xmlns:tools="http://schemas.android.com/tools" tools:keep="@raw/uisfx_*" />
)",
                     kGeneratedNotice);
}

std::string kotlinConstant(std::string_view cue) {
  // A name cannot start with a digit or be all underscores.
  return (cue.front() >= 'a' ? "" : "CUE_") + upperSnakeCase(cue);
}

std::string kotlinSource(const PackContent& pack) {
  std::string text =
      fmt::format(R"(// {}
package uisfx

{}enum class {}(val isLoop: Boolean, vararg val resourceNames: String) {{
)",
                  kGeneratedNotice, commentLine("", pack.about), typeName(pack.name));
  for (const CueContent& cue : pack.cues) {
    text += fmt::format("{}    {}({}, {}),\n", commentLine("    ", cue.about),
                        kotlinConstant(cue.name), cue.loop, quotedFlatNames(pack, cue));
  }
  return text + "}\n";
}

std::string kotlinPath(std::string_view pack) { return "kotlin/uisfx/" + typeName(pack) + ".kt"; }

std::optional<std::string> cueInKotlin(std::string_view line, std::string_view pack) {
  const std::optional<std::string> resource = firstQuoted(line, "    ");
  const std::string prefix = flatName({pack, ""});
  if (!resource || line.starts_with("    /") || !resource->starts_with(prefix)) return std::nullopt;
  return resource->substr(prefix.size());
}

/// The packager deflates a file unless it knows its extension, and SoundPool cannot open a deflated
/// one. It knows `.ogg`, which is the container that Opus is in.
std::string resourcePath(const SoundName& sound, codec::Format format) {
  return fmt::format("res/raw/{}.{}", flatName(sound),
                     nameOf(format == codec::Format::Opus ? codec::Format::Ogg : format));
}

std::optional<PlaybackLimit> soundPoolLimit(const Pcm& sound) {
  // It decodes to 16 bits, at the file's own rate.
  constexpr std::size_t kMostSamples = (1 << 20) / 2;
  if (sound.samples() <= kMostSamples) return std::nullopt;
  return PlaybackLimit{
      fmt::format("lasts {:.2f} s, but SoundPool cuts it at {:.2f} s, which is 1 MiB decoded",
                  sound.seconds(),
                  static_cast<double>(kMostSamples) / sound.channels / sound.sampleRate),
      "play it with MediaPlayer.create(context, id), or fit it in with a lower --rate or "
      "--channels 1"};
}

}  // namespace

Target androidTarget() {
  return {
      .name = "android",
      .formats = {codec::Format::Ogg, codec::Format::Wav, codec::Format::Opus, codec::Format::Mp3},
      .flat = true,
      .indexPath = kotlinPath,
      .listedOn = cueInKotlin,
      .soundPath = resourcePath,
      .checkNames =
          [](std::span<const PackContent> packs) {
            checkFlatNames("android", packs, kotlinConstant);
          },
      .packFiles = [](const PackContent& pack) -> std::vector<PlannedFile> {
        return {wholeFile("res/raw/uisfx_keep.xml", keepRules),
                wholeFile(kotlinPath(pack.name), [&pack] { return kotlinSource(pack); })};
      },
      .limitOn = soundPoolLimit,
      .whyNot = {{codec::Format::Flac,
                  "the packager deflates FLAC files, which SoundPool then cannot open"}}};
}

}  // namespace uisfx::exporting
