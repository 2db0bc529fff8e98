#pragma once

#include <uisfx/core/playback_rules.hpp>
#include <uisfx/core/shared.hpp>
#include <uisfx/document/table.hpp>
#include <uisfx/recipe/lint_rules.hpp>
#include <uisfx/synth/limits.hpp>
#include <uisfx/synth/plan.hpp>

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "instrument_definitions.hpp"
#include "musical_time.hpp"
#include "vocabulary.hpp"

// What recipes say, before it is resolved into plans. A pack's files are read one over another,
// catalog first, into the same structs.
namespace uisfx::recipe {

inline constexpr int kRecipeFormat = 1;
inline constexpr std::size_t kMostCues = 10'000;
inline constexpr std::size_t kMostRules = 1'000;
inline constexpr std::size_t kMostInstruments = 10'000;
inline constexpr std::size_t kDeepestExtends = 32;
inline constexpr std::size_t kMostIncludes = 100;
inline constexpr std::size_t kMostMotifs = 10'000;
inline constexpr std::size_t kDeepestMotifs = 16;
using synth::kMostCueNotes;
using synth::kMostPackNotes;

using Name = Located<std::string>;
using Effects = Located<std::vector<synth::Effect>>;

struct Level {
  std::string_view name;
  synth::Mastering mastering;
};

inline constexpr auto kLevels = std::to_array<Level>({
    {"faint", {{-37}, {-18}}},
    {"bed", {{-33}, {-12}}},
    {"light", {{-30}, {-12}}},
    {"normal", {{-25}, {-6}}},
    {"prominent", {{-20}, {-1}}},
});
inline constexpr Decibels kOwnLoudnessCeiling{-1};

/// What a pack changes in one of kLevels.
struct LevelSpec {
  Located<std::optional<Lufs>> loudness;
  Located<std::optional<Decibels>> ceiling;
};

/// A note, a chord, or the quotation of a motif.
struct NoteSpec {
  MusicalTime at;
  std::vector<Hertz> pitches{synth::Note{}.pitch};
  MusicalTime strum;
  MusicalTime length{synth::Note{}.length.value};
  Semitones glide;
  Decibels gain;
  double pan = 0;
  std::optional<double> panTo;
  double ring = 1;
  Name instrument;
  std::string role = "tone";
  int repeat = 1;
  MusicalTime every;
  Semitones step;
  Decibels fade;

  Name motif;
  Located<std::optional<int>> from;
  Located<std::optional<int>> to;
  Semitones transpose;
  double stretch = 1;
  std::optional<std::string> newRole;
};

/// Shared, because any number of cues may be `like` a long one.
using Gesture = Shared<std::vector<Located<NoteSpec>>>;

struct Variation {
  Semitones pitch{0.25};
  Decibels gain{1.5};
  double decay = 0.12;
};

template <class T>
struct PerLintRule {
  std::array<T, kLintRules.size()> values{};
};

struct CueLint {
  PerLintRule<std::string_view> waive;  ///< Reasons, in the document; empty if not waived.
};

struct PackLint {
  PerLintRule<std::optional<double>> thresholds;
  Hertz speaker = kPhoneSpeaker;
};

struct CueSpec {
  std::string about;
  std::string category = "general";
  std::vector<std::string> tags;
  Located<const Level*> level{&kLevels[3]};
  Located<std::optional<Lufs>> loudness;
  Located<std::optional<std::string>> opposite;
  CueRules rules;
  Located<std::optional<MusicalTime>> loop;
  Tempo tempo;
  Located<Gesture> notes;
  Located<bool> arranged;
  Name like;
  Located<int> takes{1};
  Variation vary;
  Located<std::optional<std::string>> instrument;
  std::vector<Name> takeInstruments;  ///< The first is also `instrument`.
  Effects effects;
  Semitones transpose;
  double stretch = 1;
  double ring = 1;
  CueLint lint;
};

/// The two steps of `like`, before and after the cue's own values are read. See likeness.hpp.
void startFromModel(CueSpec& cue, const CueSpec& model);
void combineWithModel(CueSpec& cue, const CueSpec& model);

/// What each file says of one cue. It is read once the cue that it is `like` is known.
struct CueEntry {
  const Node* key = nullptr;
  std::vector<const Node*> layers;
  bool removed = false;
};

struct CueEntries {
  std::deque<CueEntry> inOrder;
  std::unordered_map<std::string_view, std::size_t> indexOf;
};

/// Each key that is set must match, by any of its values.
struct Selector {
  std::vector<Name> tags;
  std::vector<Name> categories;
  std::vector<Name> names;
  std::vector<const Level*> levels;
  std::vector<Name> roles;
};

struct Snap {
  int root = 0;            ///< Semitones above C.
  std::vector<int> scale;  ///< Semitones above the root.
};

struct Doubling {
  Semitones transpose;
  Decibels gain;
  MusicalTime delay;
  double pan = 0;
  double ring = 1;
  Name instrument;
};

struct Rule {
  Selector when;
  Located<Selector> unless;
  bool mute = false;
  Semitones transpose;
  double stretch = 1;
  double gate = 1;
  double ring = 1;
  Decibels gain;
  double glideScale = 1;
  std::optional<MusicalTime> quantise;
  std::optional<Snap> snap;
  double spread = 0;
  Name instrument;
  std::optional<Doubling> doubling;
  std::optional<int> takes;
  Decibels loudnessOffset;
  Effects effects;
};

struct PackSpec {
  int format = kRecipeFormat;
  Name name;
  std::string about;
  std::string extends;
  std::string catalog;
  std::vector<std::string> include;
  Located<int> key;  ///< Semitones above C.
  Tempo tempo;
  Located<Decibels> loudnessOffset;
  std::array<LevelSpec, kLevels.size()> levels;
  std::map<std::string, Located<Gesture>> motifs;
  InstrumentDefinitions instruments;
  std::vector<Located<Rule>> arrange;
  Effects effects;
  CueEntries cues;
  std::map<std::string, Located<CategoryRules>> categories;
  std::map<std::string, Located<BusRules>> buses;
  PackLint lint;
};

Type<const Level*> levelType();
Type<int> takesType();
/// A note with no octave, as semitones above C.
Type<int> noteLetterType();
Type<Decibels> loudnessOffsetType();
Type<Located<Gesture>> gestureType();
Type<Rule> ruleType();
const Type<CueSpec>& cueType();
const Type<PackSpec>& packType();
const Type<PackSpec>& catalogType();

}  // namespace uisfx::recipe
