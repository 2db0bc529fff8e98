#include <uisfx/bank/bank.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/platform/files.hpp>
#include <uisfx/recipe/starter.hpp>

#include <fmt/format.h>

#include <array>

#include "recipe_files.hpp"

namespace uisfx::recipe {
namespace {

struct AudioSignature {
  std::size_t offset;
  std::string_view bytes;
  bool usable;  ///< A `sample` layer takes it as it is.
};

constexpr auto kAudioSignatures = std::to_array<AudioSignature>({
    {8, "WAVE", true},
    {8, "AIFF", true},
    {8, "AIFC", true},
    {0, "fLaC", true},
    {0, "caff", true},
    {0, "OggS", false},
    {4, "ftyp", false},
    {0, "ID3", false},
    {0, "\xFF\xFB", false},
    {0, "\xFF\xF3", false},
    {0, "\xFF\xE3", false},
    {0, "\xFF\xF1", false},
    {0, "\x1A\x45\xDF\xA3", false},
});

}  // namespace

void refuseRecording(const std::filesystem::path& file, std::string_view expected) {
  if (!isFile(file)) return;
  const std::string start = readStart(file, 64);
  if (start.starts_with(bank::kMagic)) {
    throw Error(
        fmt::format("{} is a bank, not {}; hear it with 'uisfx-preview play --pack {}', and give "
                    "other commands the recipe that it was made from",
                    file.string(), expected, file.string()));
  }
  // Text can spell a signature too, as "caffeine" does, but it has no zero byte.
  if (start.find('\0') == std::string::npos) return;
  for (const auto& [offset, bytes, usable] : kAudioSignatures) {
    if (offset > start.size() || start.compare(offset, bytes.size(), bytes) != 0) continue;
    std::filesystem::path sample = file.filename();
    if (!usable) sample.replace_extension(".wav");
    throw Error(
        fmt::format("{} is a recording, not {}; {}name it in a recipe beside it, and use that:\n"
                    "  catalog: none\n"
                    "  instruments: {{default: {{layers: [{{sample: {{file: {}}}}}]}}}}\n"
                    "  cues: {{sound: {{notes: [{{at: 0ms, pitch: A4, length: 1s}}]}}}}",
                    file.string(), expected, usable ? "" : "convert it to WAV or FLAC, ",
                    yamlScalar(sample.string())));
  }
}

}  // namespace uisfx::recipe
