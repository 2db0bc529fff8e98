#include <uisfx/codec/sha256.hpp>
#include <uisfx/golden/suite.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/platform/file_names.hpp>
#include <uisfx/platform/files.hpp>
#include <uisfx/platform/folder_lock.hpp>
#include <uisfx/platform/parallel.hpp>

#include "arranged.hpp"
#include "golden_folder.hpp"
#include "selected_packs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

namespace uisfx::golden {
namespace {

namespace fs = std::filesystem;

/// A pack, its golden file, or both.
struct GuardedPack {
  const recipe::Pack* pack = nullptr;
  fs::path path;
  std::optional<GoldenFile> golden;
  GoldenFile now;
  bool conflicted = false;
};

enum class Conflicts { Refuse, TakeOurs };

std::vector<GuardedPack> guardedPacksOf(const Selection& selection, const SelectedPacks& selected,
                                        Conflicts conflicts) {
  std::vector<GuardedPack> guardedPacks;
  const auto add = [&](const std::string& name, const recipe::Pack* pack) {
    guardedPacks.push_back({pack, goldenPath(selection.goldenFolder, name), {}, {.pack = name}});
    if (pack == nullptr) return;
    guardedPacks.back().now.recipe = recipeFrom(selection.goldenFolder, *pack);
    guardedPacks.back().now.playback = playbackOf(*pack);
  };
  for (const recipe::Pack& pack : selected.packs) add(pack.name, &pack);
  for (const std::string& name : selected.orphans) add(name, nullptr);
  parallelFor(guardedPacks.size(), selection.jobs, [&](std::size_t index) {
    GuardedPack& guarded = guardedPacks[index];
    if (!fs::exists(guarded.path)) return;
    if (!mayReplace(guarded.path, goldenOutput())) {
      throw Error(guarded.path.string() +
                  " is not a golden file; move it, or use another folder with --golden");
    }
    const std::string text = readFile(guarded.path, kLargestGolden);
    if (text.empty() && conflicts == Conflicts::TakeOurs) return;
    const std::string readable = conflicts == Conflicts::TakeOurs ? withoutConflicts(text) : text;
    guarded.conflicted = readable != text;
    guarded.golden = parseGolden(readable, guarded.path.string());
    guarded.now.settings = guarded.golden->settings;
  });

  // A glob may name a cue that only a golden file still has.
  for (const std::string& glob : selection.cues) {
    const auto lists = [&](const GuardedPack& guarded) {
      return guarded.golden &&
             std::any_of(guarded.golden->sounds.begin(), guarded.golden->sounds.end(),
                         [&](const Entry& entry) { return matchesGlob(glob, entry.cue); });
    };
    if (std::none_of(guardedPacks.begin(), guardedPacks.end(), lists)) selected.requireMatch(glob);
  }
  return guardedPacks;
}

/// Only a sound that differs from its golden entry is summarised, which is most of the cost.
Entry entryOf(const GuardedPack& guarded, const std::string& cue, int take,
              const synth::Sound& sound) {
  const Entry* known = guarded.golden ? guarded.golden->find({cue, take}) : nullptr;
  const bool matches = known != nullptr && known->channels == sound.pcm.channels &&
                       known->pcmSha256 == codec::pcmSha256(sound.pcm);
  return matches ? *known : summarize(cue, take, sound);
}

/// Fills each guarded's `now`, holding one take a thread.
void renderSubjects(std::span<GuardedPack> guardedPacks, std::span<const std::string> globs,
                    int jobs) {
  std::vector<std::pair<GuardedPack*, const recipe::Cue*>> cues;
  for (GuardedPack& guarded : guardedPacks) {
    if (guarded.pack == nullptr) continue;
    for (const recipe::Cue& cue : guarded.pack->cues) {
      if (pipeline::isSelected(globs, cue.name)) cues.emplace_back(&guarded, &cue);
    }
  }
  std::vector<std::vector<Entry>> entries(cues.size());
  parallelFor(cues.size(), jobs, [&](std::size_t index) {
    const auto [guarded, cue] = cues[index];
    synth::TakeRenderer renderer(guarded->now.settings);
    int take = 0;
    for (const synth::Plan& plan : cue->takes) {
      entries[index].push_back(entryOf(*guarded, cue->name, ++take, renderer.render(plan)));
    }
  });
  for (std::size_t index = 0; index < cues.size(); ++index) {
    std::ranges::move(entries[index], std::back_inserter(cues[index].first->now.sounds));
  }
}

std::vector<Entry> entriesOf(const std::optional<GoldenFile>& file,
                             std::span<const std::string> globs, bool selected) {
  std::vector<Entry> entries;
  if (!file) return entries;
  std::copy_if(
      file->sounds.begin(), file->sounds.end(), std::back_inserter(entries),
      [&](const Entry& entry) { return pipeline::isSelected(globs, entry.cue) == selected; });
  std::sort(entries.begin(), entries.end(), comesBefore);
  return entries;
}

PackVerdict verdictOn(const GuardedPack& guarded, std::span<const std::string> globs) {
  const std::vector<Entry> now = entriesOf(guarded.now, globs, true);
  PackVerdict verdict{.pack = guarded.now.pack,
                      .goldenFile = guarded.path,
                      .standing = guarded.pack ? Standing::NoGoldenFile : Standing::NoPack,
                      .sampleRate = guarded.now.settings.sampleRate,
                      .changes = compare(entriesOf(guarded.golden, globs, true), now)};
  verdict.onlySounds = guarded.golden && !guarded.golden->playback;
  if (guarded.pack == nullptr || !guarded.golden) return verdict;
  if (guarded.golden->playback && guarded.now.playback) {
    verdict.ruleChanges = comparePlayback(*guarded.golden->playback, *guarded.now.playback, globs);
  }
  verdict.standing = Standing::Compared;
  verdict.goldenSynth = guarded.golden->synth;
  for (const Entry& entry : now) {
    const Entry* known = guarded.golden->find(entry);
    if (known != nullptr && *known == entry) verdict.matching.push_back(entry.name());
  }
  return verdict;
}

void applySettings(GuardedPack& guarded, const UpdateOptions& options, bool wholePack) {
  synth::RenderSettings& settings = guarded.now.settings;
  settings = {options.sampleRate.value_or(settings.sampleRate),
              options.bits.value_or(settings.bits), options.channels.value_or(settings.channels)};
  if (guarded.pack == nullptr || !guarded.golden || guarded.golden->settings == settings) return;
  if (!wholePack) {
    throw Error(
        guarded.path.string() +
        " has other render settings; changing them changes every sound, so leave out --cue");
  }
  guarded.golden.reset();
}

/// The rules of the selected cues as they are now, and the mix and the others as they were.
Playback acceptedPlayback(Playback playback, const Playback& now,
                          std::span<const std::string> globs) {
  std::erase_if(playback.cues,
                [&](const auto& cue) { return pipeline::isSelected(globs, cue.first); });
  for (const auto& cue : now.cues) {
    if (pipeline::isSelected(globs, cue.first)) playback.cues.insert(cue);
  }
  return playback;
}

/// The selected sounds as they are now, and the others as they were.
GoldenFile accepted(const GuardedPack& guarded, std::span<const std::string> globs) {
  GoldenFile file = guarded.now;
  file.sounds = entriesOf(guarded.golden, globs, false);
  // While sounds of an older revision remain, a later check must still be able to say so.
  if (guarded.golden && !compare(file.sounds, entriesOf(guarded.now, globs, false)).empty()) {
    file.synth = guarded.golden->synth;
  }
  for (Entry& entry : entriesOf(guarded.now, globs, true)) file.sounds.push_back(std::move(entry));
  std::sort(file.sounds.begin(), file.sounds.end(), comesBefore);
  if (!globs.empty() && guarded.golden && guarded.golden->playback && file.playback) {
    file.playback = acceptedPlayback(*guarded.golden->playback, *file.playback, globs);
  }
  return file;
}

}  // namespace

bool Verdict::passed() const {
  return std::all_of(packs.begin(), packs.end(), std::mem_fn(&PackVerdict::passed));
}

std::size_t Verdict::count(ChangeKind kind) const {
  std::size_t total = 0;
  for (const PackVerdict& pack : packs) {
    for (const SoundChange& change : pack.changes) total += change.kind() == kind ? 1 : 0;
  }
  return total;
}

std::size_t Verdict::matching() const {
  std::size_t total = 0;
  for (const PackVerdict& pack : packs) total += pack.matching.size();
  return total;
}

std::size_t Verdict::ruleChanges() const {
  std::size_t total = 0;
  for (const PackVerdict& pack : packs) total += pack.ruleChanges.size();
  return total;
}

Verdict check(const Selection& selection) {
  const SelectedPacks selected(selection);
  // Naming a recipe or a folder is a way to try a copy against the original's golden file.
  if (selection.packs.empty() && selection.packsFolder == selection.usualPacksFolder) {
    selected.requireOwnGoldenFiles(selection);
  }
  std::vector<GuardedPack> guardedPacks = guardedPacksOf(selection, selected, Conflicts::Refuse);
  renderSubjects(guardedPacks, selection.cues, selection.jobs);
  Verdict verdict{.warnings = pipeline::warningsOf(selected.packs)};
  for (const GuardedPack& guarded : guardedPacks) {
    PackVerdict& pack = verdict.packs.emplace_back(verdictOn(guarded, selection.cues));
    if (guarded.pack == nullptr || !guarded.golden) continue;
    pack.matchIfArranged =
        cuesMatchingIfArranged(*guarded.pack, *guarded.golden, pack.changes, selection);
  }
  return verdict;
}

Verdict update(const Selection& selection, const UpdateOptions& options) {
  const bool wholePacks = selection.cues.empty();
  const SelectedPacks selected(selection);
  if (!fs::exists(selection.goldenFolder / "."))
    pipeline::selectCues(selected.packs, selection.cues);
  const FolderLock lock(selection.goldenFolder);
  selected.requireOwnGoldenFiles(selection);
  std::vector<GuardedPack> guardedPacks =
      guardedPacksOf(selection, selected, wholePacks ? Conflicts::TakeOurs : Conflicts::Refuse);
  for (GuardedPack& guarded : guardedPacks) {
    const auto why = whyUnportable(guarded.path.filename().string());
    if (why && !guarded.golden) {
      throw Error("cannot write " + guarded.path.string() + ": " + *why + "; rename the pack");
    }
    applySettings(guarded, options, wholePacks);
  }
  renderSubjects(guardedPacks, {}, selection.jobs);

  Verdict verdict{.warnings = pipeline::warningsOf(selected.packs)};
  std::vector<std::string> texts(guardedPacks.size());
  for (std::size_t index = 0; index < guardedPacks.size(); ++index) {
    const GuardedPack& guarded = guardedPacks[index];
    PackVerdict& pack = verdict.packs.emplace_back(verdictOn(guarded, selection.cues));
    if (!wholePacks) std::erase_if(pack.ruleChanges, std::mem_fn(&RuleChange::isMix));
    if (guarded.pack == nullptr) {
      pack.written = options.prune;
      if (!pack.written) pack.changes.clear();
    } else {
      const GoldenFile file = accepted(guarded, selection.cues);
      // A file that differs only in its line endings is left as git checked it out.
      const bool holds = file == guarded.golden && !guarded.conflicted;
      const bool accepts = !pack.changes.empty() || !pack.ruleChanges.empty() || pack.onlySounds;
      pack.written = !holds && (wholePacks || accepts);
      texts[index] = formatGolden(file);
    }
    if (pack.written) requireReplaceable(guarded.path, goldenOutput());
  }
  for (std::size_t index = 0; index < guardedPacks.size(); ++index) {
    if (!verdict.packs[index].written) continue;
    if (guardedPacks[index].pack == nullptr) {
      removeFile(guardedPacks[index].path);
    } else {
      writeFile(guardedPacks[index].path, texts[index]);
    }
  }
  return verdict;
}

}  // namespace uisfx::golden
