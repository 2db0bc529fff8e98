#include <uisfx/document/diagnostics.hpp>
#include <uisfx/document/json_report.hpp>
#include <uisfx/recipe/explanation.hpp>
#include <uisfx/recipe/listing.hpp>

#include "distinct_cues.hpp"
#include "vocabulary.hpp"

namespace uisfx::recipe {
namespace {

json::Object settingAsJson(const Setting& setting) {
  json::Object report{{"path", setting.path}, {"value", setting.text}, {"help", setting.row->help}};
  if (setting.number) {
    report.addAll({{"number", *setting.number},
                   {"unit", nameOf(setting.shape->unit)},
                   {"min", setting.shape->min},
                   {"max", setting.shape->max}});
  }
  if (!setting.shape->words.empty()) report.add("choices", json::listOf(setting.shape->words));
  const char* origin = setting.inherited ? "inherited" : "own";
  report.add("origin", setting.where ? origin : "default");
  if (setting.heldBack) report.add("heldBack", true);
  return placed(std::move(report), setting.where);
}

json::Object sectionAsJson(const Section& section) {
  return placed({{"title", section.title}}, section.where)
      .add("settings", json::listOf(section.settings, settingAsJson));
}

json::Object noteAsJson(const ExplainedNote& explained) {
  const synth::Note& note = explained.note;
  return placed({{"at", note.at.value},
                 {"pitch", note.pitch.value},
                 {"length", note.length.value},
                 {"glide", note.glide.value},
                 {"gain", note.gain.value},
                 {"pan", note.pan},
                 {"panTo", note.panTo.value_or(note.pan)},
                 {"ring", note.ring},
                 {"role", explained.role},
                 {"instrument", explained.instrument},
                 {"instrumentFrom",
                  explained.instrumentFrom ? placed({}, explained.instrumentFrom) : json::Value()}},
                explained.where, "spanLength");
}

json::Object packAsJson(const Pack& pack) {
  return {{"name", pack.name},
          {"about", pack.about},
          {"file", pack.file.string()},
          {"builtIn", pack.builtIn},
          {"key", json::textOrNull(pack.key)},
          {"cues", json::listOf(pack.cues, &Cue::name)}};
}

json::Object cueAsJson(const Cue* cue) {
  return {{"name", cue->name},
          {"about", cue->about},
          {"category", cue->category},
          {"tags", json::listOf(cue->tags)},
          {"level", cue->explicitLoudness ? json::Value() : json::Value(cue->level)},
          {"loudness", cue->takes.front().mastering.loudness.value},
          {"loop", cue->isLoop()},
          {"opposite", json::textOrNull(cue->opposite)}};
}

}  // namespace

std::string listAsJson(std::span<const Pack> packs) {
  return json::Object{{"packs", json::listOf(packs, packAsJson)},
                      {"cues", json::listOf(distinctCues(packs), cueAsJson)}}
      .compactText();
}

std::string toJson(const Explanation& explanation) {
  const Cue& cue = explanation.cue;
  const synth::Plan& plan = cue.takes.front();
  return json::Object{{"pack", explanation.pack},
                      {"cue", cue.name},
                      {"about", cue.about},
                      {"category", cue.category},
                      {"takes", cue.takes.size()},
                      {"loop", plan.loop ? json::Value(plan.loop->value) : json::Value()},
                      {"loudness", plan.mastering.loudness.value},
                      {"ceiling", plan.mastering.ceiling.value},
                      {"notes", json::listOf(explanation.notes, noteAsJson)},
                      {"sections", json::listOf(explanation.sections, sectionAsJson)}}
      .compactText();
}

}  // namespace uisfx::recipe
