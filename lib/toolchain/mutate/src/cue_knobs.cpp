#include <uisfx/core/elementary.hpp>

#include "knobs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace uisfx::mutate {
namespace {

using document::Unit;

struct Shift {
  int semitones;
  std::string snap;  ///< Empty if the notes land in the scale as they are.
};

/// The cue's own `transpose` comes after the rules, so the rule snaps to a scale that far away.
std::string snapFor(const Subject& subject, const Scale& scale) {
  double root = scale.root;
  for (const recipe::Setting* setting : subject.settingsLike("cues.*.transpose")) {
    if (!setting->path.ends_with("].transpose")) root -= setting->number.value_or(0);
  }
  if (scale.name.empty() || root != std::round(root)) return "";
  return fmt::format("snap: {{root: {}, scale: {}}}", letterOf(root), scale.name);
}

/// Snapping would take the sourness out of a cue that leaves the scale, so that one only moves
/// whole.
std::vector<Shift> shiftsInKey(const Subject& subject, const Scale& scale) {
  std::vector<double> heights;
  for (const recipe::ExplainedNote& each : subject.explanation.notes) {
    heights.push_back(heightOf(each.note.pitch));
  }
  const bool allInside = std::ranges::all_of(heights, [&](double at) { return scale.holds(at); });
  const std::string snap = allInside ? snapFor(subject, scale) : "";
  std::vector<Shift> shifts;
  for (int by = -12; by <= 12; ++by) {
    const auto lands = [&](double height) { return scale.allows(height, height + by); };
    if (by == 0) continue;
    if (std::ranges::all_of(heights, lands)) {
      shifts.push_back({by, ""});
    } else if (!snap.empty() && lands(heights.front())) {
      shifts.push_back({by, snap});
    }
  }
  return shifts;
}

Knob transposing(std::vector<Shift> shifts) {
  return {Aspect::Pitch, [shifts = std::move(shifts)](Edit& edit, double turn) {
            const double wanted = 12 * turn;
            const auto miss = [&](const Shift& each) { return std::abs(each.semitones - wanted); };
            const auto nearest = std::ranges::min_element(shifts, {}, miss);
            if (nearest == shifts.end() || miss(*nearest) > std::abs(wanted)) return;
            edit.actions[""].push_back(fmt::format("transpose: {:+}st", nearest->semitones));
            if (!nearest->snap.empty()) edit.actions[""].push_back(nearest->snap);
            edit.words.push_back(
                fmt::format("{} {}st", turn > 0 ? "up" : "down", std::abs(nearest->semitones)));
          }};
}

Knob multiplying(const std::string& key, double octaves) {
  return {Aspect::Timing, [=](Edit& edit, double turn) {
            const std::string factor = rounded(maths::exp2(octaves * turn), Unit::Plain);
            if (factor == "1") return;
            edit.actions[""].push_back(key + ": " + factor);
            edit.words.push_back(key + " x" + factor);
          }};
}

Knob balancing(const std::string& role) {
  return {Aspect::Timbre,
          [=](Edit& edit, double turn) {
            const std::string gain = rounded(12 * turn, Unit::Gain);
            edit.actions[role].push_back("gain: " + gain);
            edit.words.push_back(role + " notes " + gain);
          },
          true};
}

Knob equalising(const std::string& band, const std::string& type, double hertz) {
  const std::string frequency = rounded(std::clamp(hertz, 100.0, 12000.0), Unit::Frequency);
  return {Aspect::Timbre, [=](Edit& edit, double turn) {
            const std::string gain = rounded(20 * turn, Unit::Gain);
            edit.effects.push_back(fmt::format("{{eq: {{type: {}, frequency: {}, gain: {}}}}}",
                                               type, frequency, gain));
            edit.words.push_back(band + " " + gain);
          }};
}

void addDrive(Edit& edit, double turn) {
  if (turn < 0) return;
  const std::string amount = rounded(20 * turn, Unit::Gain);
  edit.effects.push_back("{drive: {amount: " + amount + "}}");
  edit.words.push_back("drive " + amount);
}

/// A tail in proportion to the sound. It is mono, so that a mono cue stays so.
Knob addingRoom(Seconds length) {
  return {Aspect::Timing, [=](Edit& edit, double turn) {
            if (turn < 0) return;
            const std::string decay =
                rounded(std::clamp(length.value * (1.5 + 6 * turn), 0.03, 1.2), Unit::Time);
            edit.effects.push_back(fmt::format("{{reverb: {{decay: {}, mix: {}, width: 0}}}}",
                                               decay, rounded(-16 + 16 * turn, Unit::Gain)));
            edit.words.push_back("a room of " + decay);
          }};
}

}  // namespace

std::string rounded(double value, Unit unit) {
  if (unit == Unit::Gain) return document::formatQuantity(std::round(2 * value) / 2 + 0.0, unit);
  const auto number = document::parseQuantity(fmt::format("{:.1e}", value), Unit::Plain);
  return document::formatQuantity(number.value_or(value), unit);
}

std::vector<Knob> cueKnobs(const Subject& subject, const Scale& scale, const Traits& traits,
                           const Options& options) {
  const double centre = traits.brightness.value;
  std::vector<Knob> knobs{transposing(shiftsInKey(subject, scale)), multiplying("ring", 1.8),
                          multiplying("gate", 1.6),

                          equalising("treble", "highshelf", 1.5 * centre),
                          equalising("bass", "lowshelf", 0.8 * centre)};
  // A room colours a sound as well as lengthening it.
  if (!options.locked.contains(Aspect::Timbre)) knobs.push_back(addingRoom(traits.length));
  // Drive flattens a strike, which measures as softer, but it is no gentler to hear.
  if (options.toward != Direction::Softer) knobs.push_back({Aspect::Timbre, addDrive});
  const auto& notes = subject.explanation.notes;
  if (!subject.cue().isLoop() && notes.back().note.at.value > 0) {
    knobs.push_back(multiplying("stretch", 1));
  }
  std::set<std::string> roles;
  for (const recipe::ExplainedNote& note : notes) roles.insert(note.role);
  if (roles.size() > 1) {
    for (const std::string& role : roles) knobs.push_back(balancing(role));
  }
  return knobs;
}

}  // namespace uisfx::mutate
