#include "web/reports.hpp"

#include <uisfx/analysis/picture.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "editing/spelling.hpp"

namespace uisfx::studio {
namespace {

using Json = nlohmann::json;

/// A file's name need not be UTF-8.
std::string dumped(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string placeOf(const document::Location& where) {
  return where ? fmt::format("{}:{}", where.source->path().filename().string(), where.line()) : "";
}

/// Scaled so that the sound's peak is `top`.
Json scaledLevels(const std::vector<float>& levels, double peak, int top) {
  Json list = Json::array();
  for (const float level : levels) list.push_back(peak > 0 ? std::lround(level / peak * top) : 0);
  return list;
}

double peakOfOutline(const Outline& outline) {
  return std::max(std::ranges::max(outline.highs), -std::ranges::min(outline.lows));
}

Json editList(std::span<const Edit> edits) {
  Json list = Json::array();
  for (const Edit& edit : edits) list.push_back({{"path", edit.path}, {"text", edit.text}});
  return list;
}

Json noticeReport(const engine::Notice& notice, double sampleRate) {
  using Kind = engine::Notice::Kind;
  const auto seconds = [&](engine::Frame frame) { return static_cast<double>(frame) / sampleRate; };
  Json report{{"id", notice.id}, {"cue", notice.cue}, {"at", seconds(notice.frame)}};
  if (notice.kind == Kind::Play && notice.outcome == engine::Outcome::Started) {
    report.update({{"kind", "started"}, {"at", seconds(notice.start)}, {"take", notice.take}});
  } else if (notice.kind == Kind::Play) {
    report.update({{"kind", "refused"},
                   {"reason", nameOf(notice.outcome)},
                   {"why", explain(notice.outcome)}});
  } else if (notice.kind == Kind::Stop) {
    report.update({{"kind", "stopped"}, {"reason", nameOf(notice.reason)}});
  } else {
    report["kind"] = notice.kind == Kind::End ? "ended" : "other";
  }
  return report;
}

Json controlReport(const Control& control, const Control* unedited) {
  const document::Shape& shape = *control.shape;
  const Control& origin = unedited != nullptr ? *unedited : control;
  Json report{{"path", control.path},
              {"label", control.label},
              {"help", control.row->help},
              {"text", control.text},
              {"savedText", origin.text},
              {"origin", !origin.where      ? "default"
                         : origin.inherited ? "inherited"
                                            : "own"},
              {"place", placeOf(origin.where)},
              {"movable", control.movable},
              {"aliased", control.aliased},
              {"copies", origin.copy.has_value()},
              {"choices", control.choices}};
  if (control.number) {
    report["range"] = {{"value", *control.number},
                       {"saved", origin.number.value_or(*control.number)},
                       {"min", shape.min},
                       {"max", shape.max},
                       {"unit", shape.kind == document::Shape::Kind::Integer ? "integer"
                                : isNoteName(control)                        ? "note"
                                                                             : nameOf(shape.unit)}};
  }
  return report;
}

}  // namespace

std::string stateJson(Session& session, std::span<const int> revisions) {
  Json packs = Json::array();
  for (const EditedPack& pack : session.packs()) {
    packs.push_back({{"name", pack.file().name},
                     {"revision", revisions[packs.size()]},
                     {"file", pack.file().path.string()},
                     {"about", pack.heard() ? pack.heard()->about : ""},
                     {"base", pack.heard() ? pack.heard()->root.stem().string() : ""},
                     {"builtIn", pack.file().builtIn},
                     {"playable", pack.heard() != nullptr},
                     {"hasPrevious", pack.previous() != nullptr},
                     {"broken", pack.broken()},
                     {"overtaken", pack.overtaken()},
                     {"diagnostics", document::toText(pack.diagnostics())},
                     {"edits", editList(pack.edits())}});
  }
  const engine::Engine& engine = session.engine();
  return dumped({{"packs", packs},
                 {"playing", engine.pack()},
                 {"onDevice", session.audioOutput().onDevice()},
                 {"sampleRate", engine.config().sampleRate},
                 {"mostVoices", engine.config().voices},
                 {"volume", engine.volume()},
                 {"recorded", !session.recording().empty()}});
}

std::string activityJson(engine::Engine& engine) {
  const double sampleRate = engine.config().sampleRate;
  Json notices = Json::array();
  while (const auto notice = engine.nextNotice())
    notices.push_back(noticeReport(*notice, sampleRate));
  if (notices.empty()) return {};
  Json voices = Json::array();
  for (const engine::VoiceView& voice : engine.voices()) {
    if (voice.state == engine::VoiceState::Fading) continue;
    voices.push_back({{"id", voice.id}, {"cue", voice.cue}, {"loop", voice.loop}});
  }
  return dumped({{"now", static_cast<double>(engine.now()) / sampleRate},
                 {"notices", notices},
                 {"voices", voices}});
}

std::string cuesJson(const recipe::Pack& pack, const recipe::Pack& saved) {
  pipeline::PackUpdate difference;
  pipeline::compareCues(&saved, pack, difference);
  const std::set<std::string> changed(difference.changedCues.begin(), difference.changedCues.end());
  Json cues = Json::array();
  for (const recipe::Cue& cue : pack.cues) {
    cues.push_back({{"name", cue.name},
                    {"about", cue.about},
                    {"category", cue.category},
                    {"tags", cue.tags},
                    {"loop", cue.isLoop()},
                    {"changed", changed.contains(cue.name)}});
  }
  return dumped(cues);
}

std::string thumbnailsJson(const recipe::Pack& pack, std::span<const Outline> outlines) {
  Json pairs = Json::array();
  for (const Outline& outline : outlines) {
    pairs.push_back(Json::array(
        {pack.cues[pairs.size()].name, scaledLevels(outline.highs, peakOfOutline(outline), 100)}));
  }
  return dumped(pairs);
}

std::string findingsJson(const analysis::LintReport& report) {
  Json list = Json::array();
  for (const auto* findings : {&report.findings, &report.waived}) {
    for (const analysis::Finding& finding : *findings) {
      list.push_back({{"cue", finding.cue},
                      {"message", finding.diagnostic.message},
                      {"help", finding.diagnostic.help},
                      {"place", placeOf(finding.diagnostic.where)},
                      {"waiver", finding.waiver}});
    }
  }
  return dumped(list);
}

std::string soundJson(const recipe::Cue& cue, std::size_t slices) {
  const synth::Sound sound = renderFirstTake(cue);
  const Outline outline = outlineOf(sound.pcm, slices);
  const double peak = peakOfOutline(outline);
  Json frequencies = Json::array();
  for (const double hertz : {100, 300, 1000, 3000, 10000}) {
    frequencies.push_back(
        {{"hertz", hertz}, {"height", analysis::spectrogramHeightOf(hertz, sound.pcm.sampleRate)}});
  }
  return dumped({{"seconds", sound.pcm.seconds()},
                 {"channels", sound.pcm.channels},
                 {"takes", cue.takes.size()},
                 {"loudness", sound.loudness.value},
                 {"target", cue.takes.front().mastering.loudness.value},
                 {"atCeiling", sound.atCeiling},
                 {"truePeak", sound.truePeak.value},
                 {"peak", peak},
                 {"lows", scaledLevels(outline.lows, peak, 1000)},
                 {"highs", scaledLevels(outline.highs, peak, 1000)},
                 {"frequencies", frequencies}});
}

std::string controlsJson(EditedPack& pack, const std::string& cue) {
  constexpr auto kKinds = std::to_array({"cue", "notes", "instrument", "effects", "rule", "model"});
  const std::vector<ControlGroup>& unedited = pack.uneditedControls(cue);
  Json groups = Json::array();
  for (const ControlGroup& group : pack.edits().empty() ? unedited : pack.controls(cue)) {
    Json controls = Json::array();
    for (const Control& control : group.controls) {
      controls.push_back(
          controlReport(control, control.movable ? findControl(unedited, control.path) : nullptr));
      controls.back()["numbering"] = pack.numbering();
    }
    groups.push_back({{"kind", kKinds.at(static_cast<std::size_t>(group.kind))},
                      {"title", group.title},
                      {"place", placeOf(group.where)},
                      {"sharedWith", group.sharedWith},
                      {"controls", controls}});
  }
  return dumped(groups);
}

std::string editsJson(std::span<const Edit> edits) { return dumped(editList(edits)); }

}  // namespace uisfx::studio
