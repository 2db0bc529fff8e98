#include "melody.hpp"

#include <uisfx/core/elementary.hpp>
#include <uisfx/document/note_names.hpp>
#include <uisfx/document/units.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

namespace uisfx::mutate {
namespace {

constexpr double kInTune = 0.2;
/// Bad news leaves the scale on purpose, so a few notes of a pack may lie outside it.
constexpr double kShareInScale = 0.9;

std::vector<double> heightsOf(const recipe::Pack& pack) {
  std::vector<double> heights;
  for (const recipe::Cue& cue : pack.cues) {
    for (const synth::Part& part : cue.takes.front().parts) {
      for (const synth::Note& note : part.notes) heights.push_back(heightOf(note.pitch));
    }
  }
  return heights;
}

/// Of "F" or "F +30ct".
std::optional<double> rootOf(std::string_view key) {
  const std::size_t space = std::min(key.find(' '), key.size());
  const auto letter = document::parseNoteLetter(key.substr(0, space));
  if (!letter) return std::nullopt;
  if (space == key.size()) return *letter;
  return *letter +
         document::parseQuantity(key.substr(space + 1), document::Unit::Interval).value_or(0);
}

Scale scaleOfNotes(const std::vector<double>& heights) {
  Scale scale{heights.front(), {0}};
  for (const double height : heights) {
    const double above = height - scale.root;
    if (!scale.holds(height)) scale.degrees.push_back(above - 12 * std::floor(above / 12));
  }
  std::ranges::sort(scale.degrees);
  return scale;
}

struct Played {
  double at;
  double height;
  double sounding;  ///< The height of its first layer, which may follow it only in part.
};

/// By seed, which an edit leaves as it is.
std::multimap<std::uint64_t, Played> playedIn(const synth::Plan& plan) {
  std::multimap<std::uint64_t, Played> played;
  for (const synth::Part& part : plan.parts) {
    if (part.instrument->layers.empty()) continue;
    const synth::Layer& layer = part.instrument->layers.front();
    for (const synth::Note& note : part.notes) {
      const double height = heightOf(note.pitch);
      const double sounding = heightOf(layer.pitch) + layer.transpose.value +
                              layer.follow * (height - document::kAAboveC);
      played.emplace(note.seed, Played{note.at.value, height, sounding});
    }
  }
  return played;
}

int wayOf(double interval) {
  if (std::abs(interval) <= kInTune) return 0;
  return interval > 0 ? 1 : -1;
}

}  // namespace

double heightOf(Hertz pitch) {
  return maths::toSemitones(pitch / document::kA4).value + document::kAAboveC;
}

std::string letterOf(double height) {
  // As keys are usually spelled.
  constexpr std::array kLetters{"C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"};
  return kLetters.at(static_cast<std::size_t>((std::lround(height) % 12 + 12) % 12));
}

bool Scale::holds(double height) const {
  return degrees.empty() || std::ranges::any_of(degrees, [&](double degree) {
           return std::abs(std::remainder(height - root - degree, 12)) <= kInTune;
         });
}

bool Scale::allows(double from, double to) const {
  const auto passes = [&](double height) {
    return !passing.empty() && Scale{root, passing}.holds(height);
  };
  return holds(to) || (!holds(from) && (passes(to) || !passes(from)));
}

std::string Scale::describe() const {
  if (!name.empty()) return letterOf(root) + " " + name;
  std::string letters;
  for (const double degree : degrees) {
    const std::string letter = letterOf(root + degree);
    if (!letters.ends_with(letter)) letters += (letters.empty() ? "" : " ") + letter;
  }
  return letters;
}

Scale scaleOf(const recipe::Pack& pack) {
  const std::vector<double> heights = heightsOf(pack);
  const std::optional<double> root = rootOf(pack.key);
  if (root) {
    for (const Scale& scale : {Scale{*root, {0, 2, 4, 7, 9}, "major-pentatonic", {5, 11}},
                               Scale{*root, {0, 3, 5, 7, 10}, "minor-pentatonic", {2, 8}},
                               Scale{*root, {0, 2, 4, 5, 7, 9, 11}, "major"},
                               Scale{*root, {0, 2, 3, 5, 7, 8, 10}, "minor"}}) {
      const auto held = std::ranges::count_if(heights, [&](double at) { return scale.holds(at); });
      if (static_cast<double>(held) >= kShareInScale * static_cast<double>(heights.size())) {
        return scale;
      }
    }
  }
  if (heights.empty()) return {};
  const Scale used = scaleOfNotes(heights);
  return root || used.degrees.size() > 1 ? used : Scale{};
}

bool keepsMelody(const Scale& scale, const synth::Plan& before, const synth::Plan& after) {
  const auto old = playedIn(before);
  const auto now = playedIn(after);
  if (old.size() != now.size()) return false;
  using Pair = std::pair<Played, Played>;
  std::vector<Pair> notes;
  for (auto was = old.begin(), is = now.begin(); was != old.end(); ++was, ++is) {
    if (!scale.allows(was->second.height, is->second.height)) return false;
    notes.emplace_back(was->second, is->second);
  }
  std::ranges::sort(notes, {}, [](const Pair& note) {
    return std::tuple(note.first.at, note.first.height, note.first.sounding);
  });
  const auto turns = [](const Pair& from, const Pair& to) {
    return std::ranges::any_of(std::array{&Played::height, &Played::sounding}, [&](auto pitch) {
      return wayOf(to.first.*pitch - from.first.*pitch) !=
             wayOf(to.second.*pitch - from.second.*pitch);
    });
  };
  return notes.empty() || (std::ranges::adjacent_find(notes, turns) == notes.end() &&
                           !turns(notes.front(), notes.back()));
}

}  // namespace uisfx::mutate
