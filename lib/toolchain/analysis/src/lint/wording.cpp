#include "lint/wording.hpp"

#include <uisfx/analysis/lint.hpp>
#include <uisfx/core/error.hpp>
#include <uisfx/document/units.hpp>
#include <uisfx/synth/meters.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace uisfx::analysis {
namespace {

/// The part of a recipe that usually causes a fault.
enum class Culprit { Level, Instrument, Notes, Effects };

struct Wording {
  std::string_view rule;
  Culprit culprit;
  std::string_view fault;   ///< {0} is the value, {1} the detail and {2} the speaker.
  std::string_view remedy;  ///< {0} is the speaker's cutoff.
};

// clang-format off
constexpr auto kWordings = std::to_array<Wording>({
  {"missed-loudness", Culprit::Level, "falls {0} short of its loudness",
   "its peak reaches the ceiling first: add `{{limit: {{}}}}` to its `effects`, ask for a lower `loudness`, or give it a longer decay"},
  {"missed-level", Culprit::Instrument, "falls {0} short of its level",
   "its peak reaches the ceiling first: give it a longer decay, or lower the layer that makes the spike"},
  {"inaudible", Culprit::Level, "cannot be heard: it plays {0} under full scale",
   "raise its `level` or `loudness`"},
  {"true-peak", Culprit::Level, "peaks at {0}",
   "choose a quieter `level` or `loudness`, or soften the attack"},
  {"dc-offset", Culprit::Instrument, "has a DC offset of {0}",
   "add a high-pass filter near 40Hz, or raise the lowest layer"},
  {"phone-loss", Culprit::Instrument, "loses {0} on {2}",
   "small speakers play little below {0}: transpose it up, or add upper partials or `drive`"},
  {"mono-loss", Culprit::Effects, "loses {0} when summed to mono",
   "its channels cancel: lower the `width` or `mix` of a stereo effect, or check a recording's polarity"},
  {"shrill", Culprit::Instrument, "has {0} of its energy above 6kHz",
   "treble tires the ear: transpose it down, or add a low-pass filter"},
  {"centroid", Culprit::Instrument, "has its spectral centre at {0}",
   "it is nearly all treble: transpose it down, add a low-pass filter, or add a lower layer"},
  {"late-onset", Culprit::Instrument, "starts {0} late",
   "feedback should be immediate: shorten the `attack` or `swell`, raise the first note's gain, or set a recording's `start` at its hit"},
  {"loud-tail", Culprit::Instrument, "is still at {0} when it ends",
   "give its layers a `decay` or a longer `release`"},
  {"length", Culprit::Effects, "lasts {0}",
   "shorten the longest `decay`, the reverb or the gesture"},
  {"keystroke-length", Culprit::Effects, "is a keystroke that lasts {0}",
   "keystrokes pile up at typing speed: shorten the `decay`, and clear its effects with `effects: []`"},
  {"click", Culprit::Instrument, "clicks at {1}, where no note starts, {0} above its surroundings",
   "lengthen the `release` of the layer that stops there, or cut the click out of a recording"},
  {"loop-seam", Culprit::Notes, "has a kink at its join, {0} times the sharpest nearby",
   "start the first note a little after 0ms, or soften its `attack`"},
  {"loop-dip", Culprit::Instrument, "dips by {0} at its join",
   "make a recording as long as `loop`, with no fades and no envelope; hold a note to the loop's end, with a `release` as long as its `attack`"},
  {"uneven-pulse", Culprit::Notes, "stumbles by {0} of a beat",
   "space the notes evenly, and make `loop` a whole number of beats; `stretch` moves notes but not the loop's end"},
  {"cue-likeness", Culprit::Notes, "sounds like {1}, with a likeness of {0}",
   "change the rhythm, register or instrument of one of them"},
  {"pack-likeness", Culprit::Instrument, "sounds like {1} in some key, with a likeness of {0}",
   "give it a timbre or envelope of its own; a variation of that pack should `extends` it"},
  {"loudness-spread", Culprit::Level, "is {0} apart in loudness from {1}",
   "give the cue one `level` in every pack, and more body where the peak ceiling holds it down"},
  {"loudness-match", Culprit::Level, "is set {0} apart in loudness from {1}",
   "switching packs should not change the volume: give the cue one `level` or `loudness` in every pack"},
  {"median-phone-loss", Culprit::Instrument, "loses {0} on {2}",
   "this pack loses most: transpose it up, or add upper partials"},
  {"median-shrill", Culprit::Instrument, "has {0} of its energy above 6kHz",
   "this pack has most: transpose it down, or add a low-pass `eq`"},
  {"median-centroid", Culprit::Instrument, "has its spectral centre at {0}",
   "this pack is the brightest: transpose it down, or add a low-pass `eq`"},
  {"median-pack-likeness", Culprit::Instrument, "has a likeness of {0} to another pack's",
   "this pack is the least distinct: give its instruments other spectra and decays, not only another key"},
  {"median-loudness-spread", Culprit::Level, "varies by {0} between packs",
   "this pack strays most: use the catalog's levels, and give its clicks more body"},
});
// clang-format on

constexpr bool wordsEveryRule() {
  return std::equal(kWordings.begin(), kWordings.end(), kLintRules.begin(), kLintRules.end(),
                    [](const Wording& a, const LintRule& b) { return a.rule == b.name; });
}
static_assert(wordsEveryRule(), "kWordings lists the rules in the order of kLintRules");

/// The likeliest place first.
std::vector<document::Remark> placesOf(Culprit culprit, const recipe::Cue& cue) {
  const recipe::CueOrigin& origin = cue.origin;
  std::vector<document::Remark> places;
  if (culprit == Culprit::Level) places.push_back({"its level is set here", origin.level});
  if (culprit == Culprit::Notes) places.push_back({"its notes are here", origin.notes});
  if (culprit == Culprit::Effects) places.push_back({"its effects are here", origin.effects});
  if (culprit == Culprit::Instrument || culprit == Culprit::Effects) {
    for (const recipe::InstrumentOrigin& instrument : origin.instruments) {
      places.push_back({"it plays " + document::quote(instrument.name), instrument.where});
    }
  }
  return places;
}

/// Points an `inaudible` finding at the bus that causes it.
void blameBus(document::Diagnostic& diagnostic, const Excess& excess, const recipe::Pack& pack,
              const recipe::Cue& cue) {
  const BusRules& bus = pack.mix.buses.at(excess.detail);
  const std::string name = document::quote(excess.detail);
  if (bus.mute) {
    diagnostic.message =
        fmt::format("{} cannot be heard: the bus {} is muted [inaudible]", excess.subject, name);
    diagnostic.help = "set `mute: false`, or waive the rule if the app unmutes the bus";
  } else if (bus.outputs.empty() && excess.detail != "master") {
    diagnostic.message = fmt::format("{} cannot be heard: the bus {} has no outputs [inaudible]",
                                     excess.subject, name);
    diagnostic.help =
        "add `master` to its `outputs`, or waive the rule if the app connects the bus";
  } else {
    diagnostic.help = fmt::format("raise the `gain` of the bus {}", name);
  }
  const auto written = pack.busOrigins.find(excess.detail);
  if (written != pack.busOrigins.end()) diagnostic.where = written->second;
  diagnostic.notes = {{"the cue is here", cue.origin.cue}};
}

}  // namespace

const LintRule& ruleNamed(std::string_view name) {
  for (const LintRule& rule : kLintRules) {
    if (rule.name == name) return rule;
  }
  throw Error(fmt::format("there is no lint rule '{}'", name));
}

std::string formatMeasure(std::string_view rule, double value) {
  // Adding zero turns -0 into 0.
  const auto rounded = [](double number, double scale) {
    return std::round(number * scale) / scale + 0.0;
  };
  switch (ruleNamed(rule).unit) {
    case LintUnit::Gain:
      return fmt::format("{:g}dB", rounded(value, 100));
    case LintUnit::Time:
      return fmt::format("{:g}ms", rounded(value * 1000, 10));
    case LintUnit::Frequency:
      return fmt::format("{:g}Hz", rounded(value, 1));
    case LintUnit::Plain:
      break;
  }
  return fmt::format("{:g}", rounded(value, 10000));
}

document::Diagnostic explainExcess(const Excess& excess, const recipe::Pack& pack,
                                   const recipe::Cue* cue) {
  const Wording& wording = kWordings[&ruleNamed(excess.rule) - kLintRules.data()];
  const Hertz speaker = (cue != nullptr ? *cue : pack.cues.front()).speaker;
  const std::string cutoff = document::formatQuantity(speaker.value, document::Unit::Frequency);
  const std::string heardOn =
      speaker == kPhoneSpeaker ? "a phone speaker" : "a speaker that cuts off at " + cutoff;
  document::Diagnostic diagnostic{
      .severity = document::Severity::Warning,
      .message =
          fmt::format("{} {} (limit {}) [{}]", excess.subject,
                      fmt::format(fmt::runtime(wording.fault),
                                  formatMeasure(excess.rule, excess.value), excess.detail, heardOn),
                      formatMeasure(excess.rule, excess.threshold), excess.rule),
      .where = pack.where,
      .help = fmt::format(fmt::runtime(wording.remedy), cutoff)};
  if (excess.rule.starts_with("missed-") && excess.value > -synth::kSilence / 2) {
    diagnostic.message = fmt::format("{} is silent [{}]", excess.subject, excess.rule);
    diagnostic.help = "check that its notes are within hearing, and that no filter removes them";
  }
  if (cue == nullptr) return diagnostic;
  if (excess.rule == "inaudible" && !excess.detail.empty()) {
    blameBus(diagnostic, excess, pack, *cue);
    return diagnostic;
  }

  std::vector<document::Remark> places = placesOf(wording.culprit, *cue);
  places.push_back({"the cue is here", cue->origin.cue});
  std::erase_if(places, [](const document::Remark& place) { return !place.where; });
  // A line in the user's own file is of more use than one that it inherits.
  std::stable_partition(places.begin(), places.end(), [&](const document::Remark& place) {
    return place.where.source == pack.where.source;
  });
  if (places.empty()) return diagnostic;
  diagnostic.where = places.front().where;
  for (const document::Remark& place : places) {
    const auto sameLine = [&](const document::Location& other) {
      return other.source == place.where.source && other.line() == place.where.line();
    };
    if (diagnostic.notes.size() < 2 && !sameLine(diagnostic.where) &&
        (diagnostic.notes.empty() || !sameLine(diagnostic.notes.back().where))) {
      diagnostic.notes.push_back(place);
    }
  }
  return diagnostic;
}

}  // namespace uisfx::analysis
