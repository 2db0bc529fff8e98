#include "output_kinds.hpp"

#include <uisfx/codec/encode.hpp>

#include <string_view>

namespace uisfx::preview {
namespace {

using namespace std::string_view_literals;

/// A chunk that players skip and that editors drop, so an edited mixdown is its editor's work.
constexpr std::string_view kMixdownMark = "JUNK\x10\0\0\0uisfx mixdown\0\0\0"sv;
constexpr std::size_t kLongestWavHeader = 256;

bool isMixdown(std::string_view start) {
  return start.starts_with("RIFF") &&
         start.find(std::string(kMixdownMark) + "data") != std::string_view::npos;
}

bool isTrace(std::string_view start) {
  constexpr std::string_view kOpening = R"({"frame": )";
  // The last line may be cut anywhere, but the first is whole.
  if (start.find(R"(, "event": ")") > start.find('\n') || !start.starts_with(kOpening))
    return false;
  for (std::size_t at = 0; (at = start.find('\n', at)) != std::string_view::npos;) {
    if (!kOpening.starts_with(start.substr(++at, kOpening.size()))) return false;
  }
  return true;
}

}  // namespace

std::string encodeMixdown(const Audio& mix) {
  std::string wav = codec::encodeFloatWav(mix);
  wav.insert(wav.find("data"), kMixdownMark);
  const std::size_t riffSize = wav.size() - 8;
  for (std::size_t byte = 0; byte < 4; ++byte) {
    wav[4 + byte] = static_cast<char>(riffSize >> (8 * byte));
  }
  return wav;
}

OutputKind mixdownOutput() {
  return {"marked as a mixdown of uisfx-preview", isMixdown, kLongestWavHeader};
}

OutputKind traceOutput() { return {"a trace of uisfx-preview", isTrace}; }

}  // namespace uisfx::preview
