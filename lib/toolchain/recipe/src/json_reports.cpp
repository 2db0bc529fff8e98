#include <uisfx/document/diagnostics.hpp>
#include <uisfx/document/json_report.hpp>
#include <uisfx/recipe/explanation.hpp>
#include <uisfx/recipe/listing.hpp>

#include "distinct_cues.hpp"
#include "vocabulary.hpp"

namespace uisfx::recipe {
namespace {

Report reportOf(const Setting& setting) {
  Report report{{"path", setting.path}, {"value", setting.text}, {"help", setting.row->help}};
  if (setting.number) {
    report["number"] = *setting.number;
    report["unit"] = nameOf(setting.shape->unit);
    report["min"] = setting.shape->min;
    report["max"] = setting.shape->max;
  }
  if (!setting.shape->words.empty()) report["choices"] = setting.shape->words;
  report["origin"] = !setting.where ? "default" : setting.inherited ? "inherited" : "own";
  return placed(std::move(report), setting.where);
}

Report reportOf(const ExplainedNote& explained) {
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
                 {"instrumentFrom", placed({}, explained.instrumentFrom)}},
                explained.where, "spanLength");
}

}  // namespace

std::string listAsJson(std::span<const Pack> packs) {
  Report report{{"packs", Report::array()}, {"cues", Report::array()}};
  for (const Pack& pack : packs) {
    Report entry{{"name", pack.name},
                 {"about", pack.about},
                 {"file", pack.file.string()},
                 {"builtIn", pack.builtIn}};
    for (const Cue& cue : pack.cues) entry["cues"].push_back(cue.name);
    report["packs"].push_back(std::move(entry));
  }
  for (const Cue* cue : distinctCues(packs)) {
    report["cues"].push_back(
        {{"name", cue->name},
         {"about", cue->about},
         {"category", cue->category},
         {"tags", cue->tags},
         {"level", cue->explicitLoudness ? Report() : Report(cue->level)},
         {"loudness", cue->takes.front().mastering.loudness.value},
         {"loop", cue->isLoop()},
         {"opposite", cue->opposite.empty() ? Report() : Report(cue->opposite)}});
  }
  return dumpReport(report);
}

std::string toJson(const Explanation& explanation) {
  const Cue& cue = explanation.cue;
  const synth::Plan& plan = cue.takes.front();
  Report report{{"pack", explanation.pack},
                {"cue", cue.name},
                {"about", cue.about},
                {"category", cue.category},
                {"takes", cue.takes.size()},
                {"loop", plan.loop ? Report(plan.loop->value) : Report()},
                {"loudness", plan.mastering.loudness.value},
                {"ceiling", plan.mastering.ceiling.value}};
  for (const ExplainedNote& note : explanation.notes) report["notes"].push_back(reportOf(note));
  for (const Section& section : explanation.sections) {
    Report entry = placed({{"title", section.title}}, section.where);
    entry["settings"] = Report::array();
    for (const Setting& setting : section.settings) entry["settings"].push_back(reportOf(setting));
    report["sections"].push_back(std::move(entry));
  }
  return dumpReport(report);
}

}  // namespace uisfx::recipe
