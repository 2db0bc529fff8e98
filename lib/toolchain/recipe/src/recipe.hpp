#pragma once

#include <uisfx/core/shared.hpp>
#include <uisfx/synth/instrument.hpp>

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lineage.hpp"
#include "specs.hpp"

namespace uisfx::recipe {

struct NamedInstrument {
  std::string_view name;
  const Node* key = nullptr;
  const Node* definition = nullptr;
  Shared<synth::Instrument> instrument;
  /// The same, but its samples with no `start` skip their leading noise.
  Shared<synth::Instrument> forOneShots;
};

/// One cue with every file's entry, and the cue that it is `like`, folded in.
struct ResolvedCue {
  enum class State { Waiting, Resolving, Good, Broken, Absent };

  const CueEntry* entry = nullptr;
  State state = State::Waiting;
  CueSpec spec;
  const ResolvedCue* model = nullptr;  ///< What it is `like`.
  std::size_t firstOwnLayer = 0;       ///< Earlier entries are overruled by `like`.
  /// Earlier entries' `transpose` and `stretch` were for notes that a later file has replaced.
  std::size_t firstMovingLayer = 0;

  std::string_view name() const { return entry->key->text; }
  bool shipped() const { return state != State::Absent && !entry->removed; }
};

/// What one file of the `extends` chain, with those that it includes, does to inherited notes.
struct Generation {
  const Node* key = nullptr;
  std::optional<Semitones> toKey;  ///< Unset if nothing says what key they were in.
  std::span<const Located<Rule>> rules;
};

/// A pack's files, merged and checked. Its nodes belong to the Library.
struct Recipe {
  Lineage lineage;
  PackSpec spec;
  bool valid = true;  ///< False if an error outside the cues would mislead their planning.
  std::map<std::string_view, NamedInstrument> instruments;
  std::vector<ResolvedCue> cues;
  std::vector<Generation> generations;  ///< By Lineage::generationOf().
  std::string key;                      ///< As Pack::key.
  std::vector<Located<Decibels>> loudnessOffsets;
  bool arrangesEveryCue = false;

  bool owns(const Node& node) const { return node.source == lineage.packs.front()->source; }
  /// The same, or in a file that it includes.
  bool ownsOrIncludes(const Node& node) const {
    return lineage.generationOf(node) + 1 == generations.size();
  }
  /// The first generation whose rules move the notes that `writer` wrote for a cue.
  std::size_t firstToMove(std::size_t writer, const CueSpec& cue) const;
  const ResolvedCue* findCue(std::string_view name) const;
  const NamedInstrument* findInstrument(std::string_view name) const;
};

/// Reads the lineage into the spec, one file over another.
void mergeFiles(Recipe& recipe, Diagnostics& diagnostics);
/// Adds the samples that it names to `files`.
void loadInstruments(Recipe& recipe, std::vector<std::filesystem::path>& files,
                     Diagnostics& diagnostics);
void resolveCues(Recipe& recipe, Diagnostics& diagnostics);
/// Checks every name that stands for an instrument, a motif, a cue, a tag, a category or a role.
void checkReferences(Recipe& recipe, Diagnostics& diagnostics);
MixRules checkMix(const Recipe& recipe, Diagnostics& diagnostics);

std::vector<std::string> cueNames(const Recipe& recipe);

}  // namespace uisfx::recipe
