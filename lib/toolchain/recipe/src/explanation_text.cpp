#include <uisfx/document/text.hpp>
#include <uisfx/recipe/explanation.hpp>

#include <fmt/format.h>

#include <map>

#include "vocabulary.hpp"

namespace uisfx::recipe {
namespace {

/// A heading already names the cue, instrument or rule.
std::string_view keyUnderHeading(std::string_view path) {
  const auto skipStep = [&] { path.remove_prefix(path.find('.') + 1); };
  if (path.starts_with("cues.") || path.starts_with("instruments.")) {
    skipStep();
    skipStep();
  } else if (path.starts_with("arrange") || path.starts_with("motifs.")) {
    skipStep();
  }
  return path;
}

class ExplanationPrinter {
 public:
  std::string print(const Explanation& explanation, bool withDefaults) {
    const Cue& cue = explanation.cue;
    const synth::Plan& plan = cue.takes.front();
    std::string text = fmt::format(
        "{}/{}{}\n  {}, {} {}, mastered to {} under {:g} dBTP\n\nnotes, as arranged\n",
        explanation.pack, cue.name, cue.about.empty() ? "" : ": " + printable(cue.about),
        plan.loop ? "a loop of " + formatQuantity(plan.loop->value, Unit::Time) : "a one-shot",
        cue.takes.size(), cue.takes.size() == 1 ? "take" : "takes",
        formatQuantity(plan.mastering.loudness.value, Unit::Loudness),
        plan.mastering.ceiling.value);
    text += notes(explanation.notes);
    for (const Section& each : explanation.sections) text += section(each, withDefaults);
    text += "\nfiles\n";
    for (const auto& [name, path] : paths_) text += "  " + printable(path.string()) + "\n";
    return text;
  }

 private:
  /// A file goes by its name alone, unless another has taken that.
  std::string place(const Location& where) {
    if (!where) return "default";
    const std::filesystem::path& path = where.source->path();
    auto entry = paths_.emplace(path.filename().string(), path).first;
    if (entry->second != path) entry = paths_.emplace(path.string(), path).first;
    return fmt::format("{}:{}", entry->first, where.line());
  }

  std::string notes(const std::vector<ExplainedNote>& explained) {
    std::vector<TextRow> rows{
        {"at", "pitch", "length", "glide", "gain", "pan", "ring", "instrument", "from"}};
    for (const ExplainedNote& each : explained) {
      const synth::Note& note = each.note;
      rows.push_back(
          {formatQuantity(note.at.value, Unit::Time), noteName(note.pitch.value),
           formatQuantity(note.length.value, Unit::Time),
           formatQuantity(note.glide.value, Unit::Interval),
           formatQuantity(note.gain.value, Unit::Gain),
           fmt::format("{:.3g}", note.pan) +
               (note.panTo ? fmt::format(" to {:.3g}", *note.panTo) : ""),
           fmt::format("{:.3g}", note.ring),
           each.instrument + (each.instrumentFrom ? " (" + place(each.instrumentFrom) + ")" : ""),
           place(each.where)});
    }
    return aligned(rows);
  }

  std::string section(const Section& section, bool withDefaults) {
    std::vector<TextRow> rows;
    for (const Setting& setting : section.settings) {
      if (!setting.where && !withDefaults) continue;
      rows.push_back({std::string(keyUnderHeading(setting.path)), setting.text,
                      place(setting.where),
                      setting.heldBack ? "(only with `arranged: true`)" : ""});
    }
    return fmt::format("\n{} ({})\n{}", section.title, printable(place(section.where)),
                       aligned(rows));
  }

  std::map<std::string, std::filesystem::path> paths_;
};

}  // namespace

std::string toText(const Explanation& explanation, bool withDefaults) {
  return ExplanationPrinter().print(explanation, withDefaults);
}

}  // namespace uisfx::recipe
