#include "loop_points.hpp"

#include <uisfx/core/names.hpp>

#include <algorithm>
#include <charconv>

namespace uisfx::codec {
namespace {

/// libsndfile gives no access to such comments. Each follows its length, as four bytes.
std::optional<std::size_t> numberTagged(std::string_view head, const std::string& word) {
  for (const std::string& key : {"loop" + word + "=", "loop_" + word + "="}) {
    const auto sameLetter = [](char one, char lower) { return foldCase(one) == lower; };
    const auto at = static_cast<std::size_t>(
        std::search(head.begin(), head.end(), key.begin(), key.end(), sameLetter) - head.begin());
    if (at == head.size() || at < 4) continue;
    const std::string_view comment = head.substr(at, static_cast<unsigned char>(head[at - 4]));
    if (comment.size() <= key.size()) continue;
    std::size_t number = 0;
    const char* last = comment.data() + comment.size();
    const auto [end, problem] = std::from_chars(comment.data() + key.size(), last, number);
    if (problem == std::errc{} && end == last) return number;
  }
  return std::nullopt;
}

std::optional<LoopPoints> markedLoop(const SoundFile& file, AudioBytes& bytes, std::size_t frames) {
  constexpr std::size_t kTagsWithin = 1 << 16;
  SF_INSTRUMENT instrument{};
  if (sf_command(file.get(), SFC_GET_INSTRUMENT, &instrument, sizeof instrument) == SF_TRUE &&
      instrument.loop_count > 0 && instrument.loops[0].mode != SF_LOOP_NONE) {
    return LoopPoints{instrument.loops[0].start, instrument.loops[0].end};
  }
  const int container = file.info().format & SF_FORMAT_TYPEMASK;
  if (container != SF_FORMAT_OGG && container != SF_FORMAT_FLAC) return std::nullopt;
  const std::string head = bytes.read(0, kTagsWithin);
  const auto begin = numberTagged(head, "start");
  if (!begin) return std::nullopt;
  const auto length = numberTagged(head, "length");
  return LoopPoints{*begin, length ? *begin + *length : numberTagged(head, "end").value_or(frames)};
}

}  // namespace

std::optional<LoopPoints> loopPointsOf(const SoundFile& file, AudioBytes& bytes,
                                       std::size_t frames) {
  std::optional<LoopPoints> loop = markedLoop(file, bytes, frames);
  // A WAV file gives a loop's last frame, and many writers give the one after it.
  if (loop && loop->end == frames + 1) loop->end = frames;
  return loop && loop->begin < loop->end && loop->end <= frames ? loop : std::nullopt;
}

}  // namespace uisfx::codec
