#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "header_check.hpp"

namespace uisfx::codec {
namespace {

struct FileKind {
  std::size_t at;
  std::string_view signature;
  std::string_view what;
  std::string_view remedy;
};

constexpr std::string_view kNameAudio = "use a WAV, FLAC or AIFF file";
constexpr std::string_view kFetchAnnexed = "fetch the file with `git annex get`";

// clang-format off
constexpr auto kOtherKinds = std::to_array<FileKind>({
  {0, "version https://git-lfs", "a Git LFS pointer, not the audio", "fetch the file with `git lfs pull`, or in CI check out with LFS on"},
  {0, "/annex/objects/", "a git-annex pointer, not the audio", kFetchAnnexed},
  {4, "ftyp", "an MP4 (m4a) file, which cannot be read", kHowToConvert},
  {0, "\xFF\xF1", "AAC, a lossy format", kHowToConvert},
  {0, "\xFF\xF9", "AAC, a lossy format", kHowToConvert},
  {0, "\x0B\x77", "AC-3, a lossy format", kHowToConvert},
  {0, "#!AMR", "AMR, a lossy format", kHowToConvert},
  {0, "\x30\x26\xB2\x75", "a Windows Media file, which cannot be read", kHowToConvert},
  {0, "\x1A\x45\xDF\xA3", "a WebM or Matroska file, which cannot be read", kHowToConvert},
  {8, "AVI ", "an AVI file, which cannot be read", kHowToConvert},
  {0, "wvpk", "a WavPack file, which cannot be read", kHowToConvert},
  {0, "MAC ", "a Monkey's Audio file, which cannot be read", kHowToConvert},
  {0, "MThd", "a MIDI file, which holds notes and no audio", kNameAudio},
  {0, "PK\x03\x04", "a ZIP archive, not audio", "unpack it"},
  {0, "\x1F\x8B", "a gzip archive, not audio", "unpack it"},
  {0, "\x89PNG", "a picture, not audio", kNameAudio},
  {0, "\xFF\xD8\xFF", "a picture, not audio", kNameAudio},
  {0, "\xFF\xFE", "UTF-16 text, not audio", kNameAudio},
  {0, "<!DOCTYPE", "a web page, not audio", "download the file itself"},
  {0, "<!doctype", "a web page, not audio", "download the file itself"},
  {0, "<html", "a web page, not audio", "download the file itself"},
});
// clang-format on

}  // namespace

void refuseOtherKinds(std::string_view head, const std::string& name) {
  for (const auto& [at, signature, what, remedy] : kOtherKinds) {
    if (head.substr(std::min(at, head.size())).starts_with(signature)) {
      throw Error(fmt::format("{} is {}; {}", name, what, remedy));
    }
  }
}

}  // namespace uisfx::codec
