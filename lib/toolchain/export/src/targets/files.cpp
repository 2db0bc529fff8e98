#include <uisfx/export/manifest.hpp>

#include "targets.hpp"

#include <fmt/format.h>

namespace uisfx::exporting {

Target filesTarget() {
  return {
      .name = "files",
      .formats = {codec::kFormats.begin(), codec::kFormats.end()},
      .hasManifest = true,
      .indexMeasuresSounds = true,
      .indexPath = [](std::string_view pack) { return fmt::format("{}/{}", pack, kManifestName); },
      .soundPath =
          [](const SoundName& sound, codec::Format format) {
            return fmt::format("{}/{}{}.{}", sound.pack, sound.take == 1 ? "" : "takes/",
                               takeName(sound.cue, sound.take), nameOf(format));
          }};
}

}  // namespace uisfx::exporting
