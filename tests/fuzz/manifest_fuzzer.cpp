#include <uisfx/export/manifest.hpp>

#include <string>

#include "fuzzer.hpp"

void fuzz(std::string_view input) {
  using namespace uisfx::exporting;
  Manifest manifest;
  try {
    manifest = parseManifest(input, "input");
  } catch (const uisfx::Error&) {
    return;
  }
  for (const ManifestSound& sound : manifest.sounds) {
    for (const auto& [format, file] : sound.files) {
      require(staysInFolder(file.path), "paths stay in the folder");
    }
  }
  const std::string written = formatManifest(manifest);
  require(formatManifest(parseManifest(written, "written")) == written, "it reads what it writes");
}
