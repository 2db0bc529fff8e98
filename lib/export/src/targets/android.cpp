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
  std::string text = fmt::format(R"(// {}
package uisfx

{}enum class {}(val isLoop: Boolean, vararg val resourceNames: String) {{
)",
                                 kGeneratedNotice, commentLine("", pack.about), typeName(pack));
  for (const CueContent& cue : pack.cues) {
    text += fmt::format("{}    {}({}, {}),\n", commentLine("    ", cue.about),
                        kotlinConstant(cue.name), cue.loop, quotedFlatNames(pack, cue));
  }
  return text + "}\n";
}

}  // namespace

Target androidTarget() {
  return {.name = "android",
          .formats = {Format::Ogg, Format::Wav, Format::Flac, Format::Opus, Format::Mp3},
          .flat = true,
          .soundPath =
              [](const SoundName& sound, Format format) {
                return fmt::format("res/raw/{}.{}", flatName(sound), nameOf(format));
              },
          .checkNames =
              [](std::span<const PackContent> packs) {
                checkFlatNames("android", packs, kotlinConstant);
              },
          .packFiles = [](const PackContent& pack) -> std::vector<PlannedFile> {
            return {
                {"res/raw/uisfx_keep.xml", keepRules},
                {"kotlin/uisfx/" + typeName(pack) + ".kt", [&pack] { return kotlinSource(pack); }}};
          }};
}

}  // namespace uisfx::exporting
