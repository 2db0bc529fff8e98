#include "web/reports.hpp"

#include <uisfx/analysis/picture.hpp>
#include <uisfx/json/writer.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "editing/setting_text.hpp"

namespace uisfx::studio {
namespace {

std::string placeOf(const document::Location& where) {
  return where ? fmt::format("{}:{}", where.source->path().filename().string(), where.line()) : "";
}

/// Scaled so that the sound's peak is `top`.
json::List scaledLevels(const std::vector<float>& levels, double peak, int top) {
  json::List list;
  for (const float level : levels) list.add(peak > 0 ? std::lround(level / peak * top) : 0);
  return list;
}

double peakOfOutline(const Outline& outline) {
  return std::max(std::ranges::max(outline.highs), -std::ranges::min(outline.lows));
}

json::List editList(std::span<const Edit> edits) {
  json::List list;
  for (const Edit& edit : edits) list.add(json::Object{{"path", edit.path}, {"text", edit.text}});
  return list;
}

json::Object noticeReport(const engine::Notice& notice, double sampleRate) {
  using Kind = engine::Notice::Kind;
  const auto seconds = [&](engine::Frame frame) { return static_cast<double>(frame) / sampleRate; };
  const bool started = notice.kind == Kind::Play && notice.outcome == engine::Outcome::Started;
  json::Object report{{"id", notice.id},
                      {"cue", notice.cue},
                      {"at", seconds(started ? notice.start : notice.frame)}};
  if (started) return report.addAll({{"kind", "started"}, {"take", notice.take}});
  if (notice.kind == Kind::Play) {
    return report.addAll({{"kind", "refused"},
                          {"reason", nameOf(notice.outcome)},
                          {"why", explain(notice.outcome)}});
  }
  if (notice.kind == Kind::Stop) {
    return report.addAll({{"kind", "stopped"}, {"reason", nameOf(notice.reason)}});
  }
  return report.add("kind", notice.kind == Kind::End ? "ended" : "other");
}

json::Object controlReport(const Control& control, const Control* unedited) {
  const document::Shape& shape = *control.shape;
  const Control& origin = unedited != nullptr ? *unedited : control;
  json::Object report{{"path", control.path},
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
                      {"choices", json::listOf(control.choices)}};
  if (control.number) {
    report.add("range",
               json::Object{{"value", *control.number},
                            {"saved", origin.number.value_or(*control.number)},
                            {"min", shape.min},
                            {"max", shape.max},
                            {"unit", shape.kind == document::Shape::Kind::Integer ? "integer"
                                     : isNoteName(control)                        ? "note"
                                                           : nameOf(shape.unit)}});
  }
  return report;
}

}  // namespace

std::string stateJson(Session& session, std::span<const int> revisions) {
  json::List packs;
  auto revision = revisions.begin();
  for (const EditedPack& pack : session.packs()) {
    packs.add(json::Object{{"name", pack.file().name},
                           {"revision", *revision++},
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
  return json::Object{{"packs", packs},
                      {"playing", engine.pack()},
                      {"onDevice", session.audioOutput().onDevice()},
                      {"sampleRate", engine.config().sampleRate},
                      {"mostVoices", engine.config().voices},
                      {"volume", engine.volume()},
                      {"recorded", !session.recording().empty()}}
      .text();
}

std::string activityJson(engine::Engine& engine) {
  const double sampleRate = engine.config().sampleRate;
  json::List notices;
  while (const auto notice = engine.nextNotice()) notices.add(noticeReport(*notice, sampleRate));
  if (notices.empty()) return {};
  json::List voices;
  for (const engine::VoiceView& voice : engine.voices()) {
    if (voice.state == engine::VoiceState::Fading) continue;
    voices.add(json::Object{{"id", voice.id}, {"cue", voice.cue}, {"loop", voice.loop}});
  }
  return json::Object{{"now", static_cast<double>(engine.now()) / sampleRate},
                      {"notices", notices},
                      {"voices", voices}}
      .text();
}

std::string cuesJson(const recipe::Pack& pack, const recipe::Pack& saved) {
  pipeline::PackUpdate difference;
  pipeline::compareCues(&saved, pack, difference);
  const std::set<std::string> changed(difference.changedCues.begin(), difference.changedCues.end());
  json::List cues;
  for (const recipe::Cue& cue : pack.cues) {
    cues.add(json::Object{{"name", cue.name},
                          {"about", cue.about},
                          {"category", cue.category},
                          {"tags", json::listOf(cue.tags)},
                          {"loop", cue.isLoop()},
                          {"changed", changed.contains(cue.name)}});
  }
  return cues.text();
}

std::string thumbnailsJson(const recipe::Pack& pack, std::span<const Outline> outlines) {
  json::List pairs;
  auto cue = pack.cues.begin();
  for (const Outline& outline : outlines) {
    pairs.add(json::List()
                  .add((cue++)->name)
                  .add(scaledLevels(outline.highs, peakOfOutline(outline), 100)));
  }
  return pairs.text();
}

std::string findingsJson(const analysis::LintReport& report) {
  json::List list;
  for (const auto* findings : {&report.findings, &report.waived}) {
    for (const analysis::Finding& finding : *findings) {
      list.add(json::Object{{"cue", finding.cue},
                            {"message", finding.diagnostic.message},
                            {"help", finding.diagnostic.help},
                            {"place", placeOf(finding.diagnostic.where)},
                            {"waiver", finding.waiver}});
    }
  }
  return list.text();
}

std::string soundJson(const recipe::Cue& cue, std::size_t slices) {
  const synth::Sound sound = renderFirstTake(cue);
  const Outline outline = outlineOf(sound.pcm, slices);
  const double peak = peakOfOutline(outline);
  json::List frequencies;
  for (const double hertz : {100, 300, 1000, 3000, 10000}) {
    frequencies.add(json::Object{
        {"hertz", hertz}, {"height", analysis::spectrogramHeightOf(hertz, sound.pcm.sampleRate)}});
  }
  return json::Object{{"seconds", sound.pcm.seconds()},
                      {"channels", sound.pcm.channels},
                      {"takes", cue.takes.size()},
                      {"loudness", sound.loudness.value},
                      {"target", cue.takes.front().mastering.loudness.value},
                      {"atCeiling", sound.atCeiling},
                      {"truePeak", sound.truePeak.value},
                      {"peak", peak},
                      {"lows", scaledLevels(outline.lows, peak, 1000)},
                      {"highs", scaledLevels(outline.highs, peak, 1000)},
                      {"frequencies", frequencies}}
      .text();
}

std::string controlsJson(EditedPack& pack, const std::string& cue) {
  constexpr auto kKinds =
      std::to_array({"cue", "notes", "instrument", "effects", "pack", "rule", "model"});
  const std::vector<ControlGroup>& unedited = pack.uneditedControls(cue);
  json::List groups;
  for (const ControlGroup& group : pack.edits().empty() ? unedited : pack.controls(cue)) {
    json::List controls;
    for (const Control& control : group.controls) {
      controls.add(
          controlReport(control, control.movable ? findControl(unedited, control.path) : nullptr)
              .add("numbering", pack.numbering()));
    }
    groups.add(json::Object{{"kind", kKinds.at(static_cast<std::size_t>(group.kind))},
                            {"title", group.title},
                            {"place", placeOf(group.where)},
                            {"sharedWith", json::listOf(group.sharedWith)},
                            {"controls", controls}});
  }
  return groups.text();
}

std::string editsJson(std::span<const Edit> edits) { return editList(edits).text(); }

}  // namespace uisfx::studio
