#include <uisfx/export/text.hpp>
#include <uisfx/scenario/runner.hpp>

#include <fmt/format.h>

namespace uisfx::scenario {
namespace {

using Kind = engine::Notice::Kind;

std::string playFields(const engine::Notice& play) {
  std::string fields = fmt::format(R"("play", "cue": "{}", "outcome": "{}")", play.cue,
                                   engine::nameOf(play.outcome));
  if (play.outcome != engine::Outcome::Started) {
    return play.id == 0 ? fields : fields + fmt::format(R"(, "id": {})", play.id);
  }
  fields +=
      fmt::format(R"(, "id": {}, "start": {}, "frames": {})", play.id, play.start, play.frames);
  return play.take == 1 ? fields : fields + fmt::format(R"(, "take": {})", play.take);
}

std::string noticeFields(const engine::Notice& notice) {
  switch (notice.kind) {
    case Kind::Play:
      return playFields(notice);
    case Kind::Stop:
      return fmt::format(R"("stop", "id": {}, "reason": "{}", "end": {})", notice.id,
                         engine::nameOf(notice.reason), notice.end);
    case Kind::End:
      return fmt::format(R"("end", "id": {})", notice.id);
    case Kind::Pause:
      return fmt::format(R"("pause", "id": {})", notice.id);
    case Kind::Resume:
      return fmt::format(R"("resume", "id": {})", notice.id);
    case Kind::Migrate:
      return fmt::format(R"("migrate", "id": {}, "frames": {})", notice.id, notice.frames);
    case Kind::Schedule:
      return fmt::format(R"("schedule", "cue": "{}", "id": {}, "start": {})", notice.cue, notice.id,
                         notice.start);
    case Kind::Faded:
      break;
  }
  return {};
}

std::string eventFields(const Event& event) {
  if (event.action == Action::Pack)
    return R"("pack", "pack": )" + exporting::jsonString(event.target);
  if (event.action == Action::Volume) return fmt::format(R"("volume", "volume": {})", event.volume);
  if (event.action == Action::Enabled) return fmt::format(R"("enabled", "enabled": {})", event.on);
  return {};
}

}  // namespace

std::string traceLine(const TraceEvent& traced) {
  const std::string fields =
      traced.event != nullptr ? eventFields(*traced.event) : noticeFields(traced.notice);
  if (fields.empty()) return {};
  return fmt::format("{{\"frame\": {}, \"event\": {}}}\n", traced.frame, fields);
}

}  // namespace uisfx::scenario
