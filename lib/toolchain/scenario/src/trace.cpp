#include <uisfx/json/writer.hpp>
#include <uisfx/scenario/runner.hpp>

#include <cmath>

namespace uisfx::scenario {
namespace {

using Kind = engine::Notice::Kind;
using Fields = std::optional<json::Object>;

json::Object playFields(const engine::Notice& play) {
  json::Object fields{
      {"event", "play"}, {"cue", play.cue}, {"outcome", engine::nameOf(play.outcome)}};
  if (play.id != 0) fields.add("id", play.id);
  if (play.outcome != engine::Outcome::Started) return fields;
  fields.add("start", play.start).add("frames", play.frames);
  if (play.take != 1) fields.add("take", play.take);
  return fields;
}

Fields noticeFields(const engine::Notice& notice) {
  const auto about = [&](const char* event) {
    return json::Object{{"event", event}, {"id", notice.id}};
  };
  switch (notice.kind) {
    case Kind::Play:
      return playFields(notice);
    case Kind::Stop:
      return about("stop").add("reason", engine::nameOf(notice.reason)).add("end", notice.end);
    case Kind::End:
      return about("end");
    case Kind::Pause:
      return about("pause");
    case Kind::Resume:
      return about("resume");
    case Kind::Migrate:
      return about("migrate").add("frames", notice.frames);
    case Kind::Schedule:
      return json::Object{
          {"event", "schedule"}, {"cue", notice.cue}, {"id", notice.id}, {"start", notice.start}};
    case Kind::Faded:
      break;
  }
  return std::nullopt;
}

Fields eventFields(const Event& event, double duckGain) {
  const auto with = [](const char* name, const char* key, const json::Value& value) {
    return json::Object{{"event", name}, {key, value}};
  };
  if (const auto* set = event.as<action::SetPack>()) return with("pack", "pack", set->pack);
  if (const auto* set = event.as<action::SetEnabled>()) return with("enabled", "enabled", set->on);
  if (const auto* set = event.as<action::SetVolume>())
    return with("volume", "volume", json::shortest(set->volume));
  if (const auto* set = event.as<action::SetSampleRate>())
    return with("sample-rate", "sampleRate", std::lround(set->rate.value));
  if (const auto* remove = event.as<action::RemovePack>())
    return with("remove-pack", "pack", remove->pack);
  if (const auto* read = event.as<action::ReadDuck>()) {
    return with("duck", "bus", read->bus)
        .add("gain", json::shortest(std::round(duckGain * 1e6) / 1e6));
  }
  return std::nullopt;
}

}  // namespace

std::string traceLine(const TraceEvent& entry) {
  const Fields fields = entry.event != nullptr ? eventFields(*entry.event, entry.duckGain)
                                               : noticeFields(entry.notice);
  return fields ? json::Object{{"frame", entry.frame}}.addAll(*fields).text() + "\n" : "";
}

}  // namespace uisfx::scenario
