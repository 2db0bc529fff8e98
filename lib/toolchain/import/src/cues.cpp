#include "cues.hpp"

#include <uisfx/synth/limits.hpp>

#include "names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

namespace uisfx::importing {
namespace {

using Group = std::vector<const NamedSound*>;

std::filesystem::path folderOf(const std::filesystem::path& file) {
  return std::filesystem::absolute(file).lexically_normal().parent_path();
}

/// Sorted by stem and take. Of two copies the deeper stays, so a lossless one before a lossy one.
Group withoutSecondCopies(std::span<const NamedSound> sounds, std::vector<std::string>& notes) {
  std::map<std::pair<std::string, int>, Group> byName;
  for (const NamedSound& each : sounds) byName[{each.name.stem, each.name.take}].push_back(&each);
  Group kept;
  for (auto& [name, copies] : byName) {
    std::ranges::stable_sort(copies, std::greater{}, [](const NamedSound* each) {
      return std::pair{each->sound.sourceBits, each->sound.sampleRate};
    });
    const auto firstOfName = std::ssize(kept);
    for (const NamedSound* copy : copies) {
      const auto same =
          std::find_if(kept.begin() + firstOfName, kept.end(),
                       [&](const auto* other) { return areOneSound(other->sound, copy->sound); });
      if (same == kept.end()) {
        kept.push_back(copy);
      } else {
        notes.push_back(fmt::format("{} is left out, as the same sound as {}",
                                    copy->sound.source.string(), (*same)->sound.source.string()));
      }
    }
  }
  return kept;
}

/// A cue's takes loop alike, and only the first may lack a number.
bool canJoin(const Group& takes, const NamedSound& next) {
  return next.name.take >= 0 && std::ssize(takes) < synth::kMostCueTakes &&
         takes.front()->sound.loopLength() == next.sound.loopLength();
}

/// Each cue's takes, in order. Those of the shallowest folders come first.
std::vector<Group> groupTakes(const Group& sounds) {
  std::map<std::tuple<std::ptrdiff_t, std::filesystem::path, std::string>, std::vector<Group>>
      byPlace;
  for (const NamedSound* each : sounds) {
    const std::filesystem::path folder = folderOf(each->sound.source);
    auto& groups = byPlace[{std::distance(folder.begin(), folder.end()), folder, each->name.stem}];
    const auto open =
        std::ranges::find_if(groups, [&](const Group& takes) { return canJoin(takes, *each); });
    (open != groups.end() ? *open : groups.emplace_back()).push_back(each);
  }
  std::vector<Group> all;
  for (const auto& [place, groups] : byPlace) all.insert(all.end(), groups.begin(), groups.end());
  return all;
}

/// A lone `tap-01` is a take, but the number of a lone `level-7` is part of its name.
std::string plainNameOf(const Group& takes) {
  const FileName& name = takes.front()->name;
  if (name.meaning != nullptr) return name.meaning->name;
  return validNameOf(takes.size() > 1 || name.padded || name.take == 1 ? name.stem : name.whole);
}

}  // namespace

FileName readFileName(const std::filesystem::path& file, const Meanings& meanings,
                      bool groupTakes) {
  FileName name{wordsOf(file.stem().string())};
  name.stem = name.whole;
  const auto numbered = splitTakeNumber(name.whole);
  if (numbered && groupTakes && meanings.find(name.whole) == nullptr) {
    name.stem =
        numbered->stem.empty() ? wordsOf(folderOf(file).filename().string()) : numbered->stem;
    name.take = numbered->number;
    name.padded = numbered->padded;
  }
  name.meaning = meanings.find(name.stem);
  if (name.meaning != nullptr) name.stem = name.meaning->name;
  return name;
}

std::vector<ImportedCue> groupIntoCues(std::span<const NamedSound> sounds, const Meanings& meanings,
                                       std::vector<std::string>& notes) {
  const std::vector<Group> groups = groupTakes(withoutSecondCopies(sounds, notes));
  std::map<std::string, const Group*> firstWithName;
  TakenNames taken;
  for (const Group& takes : groups) {
    taken.add(firstWithName.emplace(plainNameOf(takes), &takes).first->first);
  }
  std::vector<ImportedCue> cues;
  for (const Group& takes : groups) {
    ImportedCue cue{plainNameOf(takes), takes.front()->name.meaning};
    const std::filesystem::path& file = takes.front()->sound.source;
    if (const Group* first = firstWithName.at(cue.name); first != &takes) {
      const bool beside = folderOf(first->front()->sound.source) == folderOf(file);
      const std::string wanted = cue.name;
      const std::string base =
          beside ? wanted : validNameOf(wordsOf(folderOf(file).filename().string()) + "-" + wanted);
      // A made-up name must not replace a cue that means something else.
      do {
        cue.name = taken.claim(base);
      } while (meanings.find(cue.name) != nullptr);
      cue.meaning = nullptr;
      notes.push_back(
          fmt::format("{}{} is the cue '{}', because '{}' {}", file.string(),
                      takes.size() > 1 ? ", with the takes after it," : "", cue.name, wanted,
                      std::ssize(*first) == synth::kMostCueTakes
                          ? fmt::format("has the limit of {} takes", synth::kMostCueTakes)
                          : "is " + first->front()->sound.source.string()));
    } else if (cue.meaning == nullptr && meanings.find(cue.name) != nullptr) {
      // Only dropping the letters that a name cannot have made it look like a known cue.
      cue.name = taken.claim(cue.name);
    }
    for (const NamedSound* take : takes) cue.takes.push_back(&take->sound);
    cues.push_back(std::move(cue));
  }
  std::ranges::sort(cues, {}, &ImportedCue::name);
  return cues;
}

}  // namespace uisfx::importing
