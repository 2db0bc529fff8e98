#include <uisfx/platform/files.hpp>

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace uisfx {
namespace {

namespace fs = std::filesystem;

/// The start of each header's name that is ours or a portable library's.
constexpr auto kLibraries = std::to_array<std::string_view>(
    {"uisfx/", "CLI/", "LBFGS.h", "hwy/", "FLAC/", "fmt/", "nlohmann/", "ogg/", "openssl/",
     "yaml-cpp/", "httplib.h", "kiss_fftr.h", "opus.h", "png.h", "portaudio.h", "sndfile.h",
     "alsa/"});  // Optional, and only to silence it.

bool isPortable(std::string_view header) {
  const bool standard = header.find_first_of("./") == std::string_view::npos;
  return (standard && header != "csignal") ||
         std::ranges::any_of(kLibraries, [&](auto start) { return header.starts_with(start); });
}

std::set<std::string> systemHeadersUnder(const fs::path& folder) {
  constexpr std::string_view kInclude = "#include <";
  std::set<std::string> found;
  for (const fs::path& file : fs::recursive_directory_iterator(test::sourceDir() / folder)) {
    if (file.extension() != ".cpp" && file.extension() != ".hpp") continue;
    std::istringstream lines(readFile(file, 1 << 20));
    for (std::string line; std::getline(lines, line);) {
      if (!line.starts_with(kInclude)) continue;
      const std::string header = line.substr(kInclude.size(), line.find('>') - kInclude.size());
      if (isPortable(header)) continue;
      found.insert(file.lexically_relative(test::sourceDir()).generic_string() + ": " + header);
    }
  }
  return found;
}

TEST_CASE("only the platform module includes the operating system's headers") {
  std::set<std::string> found = systemHeadersUnder("lib/toolchain");
  found.merge(systemHeadersUnder("tools"));
  CHECK(std::erase_if(found, [](const std::string& each) {
          return each.starts_with("lib/toolchain/platform/src/");
        }) > 0);
  found.erase("lib/toolchain/export/src/targets/c.cpp: stdint.h");  // In the C that it writes.
  CAPTURE(found);
  CHECK(found.empty());
}

}  // namespace
}  // namespace uisfx
