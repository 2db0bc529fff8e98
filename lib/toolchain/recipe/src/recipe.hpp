#pragma once

#include <uisfx/core/shared.hpp>
#include <uisfx/synth/instrument.hpp>

#include <filesystem>
#include <map>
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

  std::string_view name() const { return entry->key->text; }
  bool shipped() const { return state != State::Absent && !entry->removed; }
};

/// A pack's files, merged and checked. Its nodes belong to the Library.
struct Recipe {
  Lineage lineage;
  PackSpec spec;
  bool valid = true;  ///< False if an error outside the cues would mislead their planning.
  std::map<std::string_view, NamedInstrument> instruments;
  std::vector<ResolvedCue> cues;

  bool owns(const Node& node) const { return node.source == lineage.packs.front()->source; }
  const ResolvedCue* findCue(std::string_view name) const;
  const NamedInstrument* findInstrument(std::string_view name) const;
};

/// Adds the samples that it names to `files`.
void loadInstruments(Recipe& recipe, std::vector<std::filesystem::path>& files,
                     Diagnostics& diagnostics);
void resolveCues(Recipe& recipe, Diagnostics& diagnostics);
/// Checks every name that stands for an instrument, a cue, a tag, a category or a role.
void checkReferences(Recipe& recipe, Diagnostics& diagnostics);
MixRules checkMix(const Recipe& recipe, Diagnostics& diagnostics);

std::vector<std::string> cueNames(const Recipe& recipe);

}  // namespace uisfx::recipe
