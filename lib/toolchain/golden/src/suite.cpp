#include <uisfx/codec/sha256.hpp>
#include <uisfx/golden/suite.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/platform/file_names.hpp>
#include <uisfx/platform/files.hpp>
#include <uisfx/platform/parallel.hpp>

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
struct Subject {
  const recipe::Pack* pack = nullptr;
  fs::path path;
  std::optional<GoldenFile> golden;
  GoldenFile now;
  bool conflicted = false;
};

enum class Conflicts { Refuse, TakeOurs };

std::vector<Subject> subjectsOf(const Selection& selection, const SelectedPacks& selected,
                                Conflicts conflicts) {
  std::vector<Subject> subjects;
  const auto add = [&](const std::string& name, const recipe::Pack* pack) {
    subjects.push_back({pack, goldenPath(selection.goldenFolder, name), {}, {.pack = name}});
    if (pack == nullptr) return;
    subjects.back().now.recipe = recipeFrom(selection.goldenFolder, *pack);
    subjects.back().now.playback = playbackOf(*pack);
  };
  for (const recipe::Pack& pack : selected.packs) add(pack.name, &pack);
  for (const std::string& name : selected.orphans) add(name, nullptr);
  parallelFor(subjects.size(), selection.jobs, [&](std::size_t index) {
    Subject& subject = subjects[index];
    if (!fs::exists(subject.path)) return;
    if (!mayReplace(subject.path, goldenOutput())) {
      throw Error(subject.path.string() +
                  " is not a golden file; move it, or use another folder with --golden");
    }
    const std::string text = readFile(subject.path, kLargestGolden);
    if (text.empty() && conflicts == Conflicts::TakeOurs) return;
    const std::string readable = conflicts == Conflicts::TakeOurs ? withoutConflicts(text) : text;
    subject.conflicted = readable != text;
    subject.golden = parseGolden(readable, subject.path.string());
    subject.now.settings = subject.golden->settings;
  });

  // A glob may name a cue that only a golden file still has.
  for (const std::string& glob : selection.cues) {
    const auto lists = [&](const Subject& subject) {
      return subject.golden &&
             std::any_of(subject.golden->sounds.begin(), subject.golden->sounds.end(),
                         [&](const Entry& entry) { return matchesGlob(glob, entry.cue); });
    };
    if (std::none_of(subjects.begin(), subjects.end(), lists)) selected.requireMatch(glob);
  }
  return subjects;
}

/// Only a sound that differs from its golden entry is summarised, which is most of the cost.
Entry entryOf(const Subject& subject, const std::string& cue, int take, const synth::Sound& sound) {
  const Entry* known = subject.golden ? subject.golden->find({cue, take}) : nullptr;
  const bool matches = known != nullptr && known->channels == sound.pcm.channels &&
                       known->pcmSha256 == codec::pcmSha256(sound.pcm);
  return matches ? *known : summarize(cue, take, sound);
}

/// Fills each subject's `now`, holding one take a thread.
void renderSubjects(std::span<Subject> subjects, std::span<const std::string> globs, int jobs) {
  std::vector<std::pair<Subject*, const recipe::Cue*>> cues;
  for (Subject& subject : subjects) {
    if (subject.pack == nullptr) continue;
    for (const recipe::Cue& cue : subject.pack->cues) {
      if (pipeline::isSelected(globs, cue.name)) cues.emplace_back(&subject, &cue);
    }
  }
  std::vector<std::vector<Entry>> entries(cues.size());
  parallelFor(cues.size(), jobs, [&](std::size_t index) {
    const auto [subject, cue] = cues[index];
    synth::TakeRenderer renderer(subject->now.settings);
    int take = 0;
    for (const synth::Plan& plan : cue->takes) {
      entries[index].push_back(entryOf(*subject, cue->name, ++take, renderer.render(plan)));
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

PackVerdict verdictOn(const Subject& subject, std::span<const std::string> globs) {
  const std::vector<Entry> now = entriesOf(subject.now, globs, true);
  PackVerdict verdict{.pack = subject.now.pack,
                      .goldenFile = subject.path,
                      .standing = subject.pack ? Standing::NoGoldenFile : Standing::NoPack,
                      .sampleRate = subject.now.settings.sampleRate,
                      .changes = compare(entriesOf(subject.golden, globs, true), now)};
  verdict.onlySounds = subject.golden && !subject.golden->playback;
  if (subject.pack == nullptr || !subject.golden) return verdict;
  if (subject.golden->playback && subject.now.playback) {
    verdict.ruleChanges = comparePlayback(*subject.golden->playback, *subject.now.playback, globs);
  }
  verdict.standing = Standing::Compared;
  verdict.goldenSynth = subject.golden->synth;
  for (const Entry& entry : now) {
    const Entry* known = subject.golden->find(entry);
    if (known != nullptr && *known == entry) verdict.matching.push_back(entry.name());
  }
  return verdict;
}

void applySettings(Subject& subject, const UpdateOptions& options, bool wholePack) {
  synth::RenderSettings& settings = subject.now.settings;
  settings = {options.sampleRate.value_or(settings.sampleRate),
              options.bits.value_or(settings.bits), options.channels.value_or(settings.channels)};
  if (subject.pack == nullptr || !subject.golden || subject.golden->settings == settings) return;
  if (!wholePack) {
    throw Error(
        subject.path.string() +
        " has other render settings; changing them changes every sound, so leave out --cue");
  }
  subject.golden.reset();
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
GoldenFile accepted(const Subject& subject, std::span<const std::string> globs) {
  GoldenFile file = subject.now;
  file.sounds = entriesOf(subject.golden, globs, false);
  // While sounds of an older revision remain, a later check must still be able to say so.
  if (subject.golden && !compare(file.sounds, entriesOf(subject.now, globs, false)).empty()) {
    file.synth = subject.golden->synth;
  }
  for (Entry& entry : entriesOf(subject.now, globs, true)) file.sounds.push_back(std::move(entry));
  std::sort(file.sounds.begin(), file.sounds.end(), comesBefore);
  if (!globs.empty() && subject.golden && subject.golden->playback && file.playback) {
    file.playback = acceptedPlayback(*subject.golden->playback, *file.playback, globs);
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
  if (selection.packs.empty() && selection.packsFolder.empty()) {
    selected.requireOwnGoldenFiles(selection);
  }
  std::vector<Subject> subjects = subjectsOf(selection, selected, Conflicts::Refuse);
  renderSubjects(subjects, selection.cues, selection.jobs);
  Verdict verdict{.warnings = pipeline::warningsOf(selected.packs)};
  for (const Subject& subject : subjects) {
    verdict.packs.push_back(verdictOn(subject, selection.cues));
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
  std::vector<Subject> subjects =
      subjectsOf(selection, selected, wholePacks ? Conflicts::TakeOurs : Conflicts::Refuse);
  for (Subject& subject : subjects) {
    const auto why = whyUnportable(subject.path.filename().string());
    if (why && !subject.golden) {
      throw Error("cannot write " + subject.path.string() + ": " + *why + "; rename the pack");
    }
    applySettings(subject, options, wholePacks);
  }
  renderSubjects(subjects, {}, selection.jobs);

  Verdict verdict{.warnings = pipeline::warningsOf(selected.packs)};
  std::vector<std::string> texts(subjects.size());
  for (std::size_t index = 0; index < subjects.size(); ++index) {
    const Subject& subject = subjects[index];
    PackVerdict& pack = verdict.packs.emplace_back(verdictOn(subject, selection.cues));
    if (!wholePacks) std::erase_if(pack.ruleChanges, std::mem_fn(&RuleChange::isMix));
    if (subject.pack == nullptr) {
      pack.written = options.prune;
      if (!pack.written) pack.changes.clear();
    } else {
      const GoldenFile file = accepted(subject, selection.cues);
      // A file that differs only in its line endings is left as git checked it out.
      const bool holds = file == subject.golden && !subject.conflicted;
      const bool accepts = !pack.changes.empty() || !pack.ruleChanges.empty() || pack.onlySounds;
      pack.written = !holds && (wholePacks || accepts);
      texts[index] = formatGolden(file);
    }
    if (pack.written) requireReplaceable(subject.path, goldenOutput());
  }
  for (std::size_t index = 0; index < subjects.size(); ++index) {
    if (!verdict.packs[index].written) continue;
    if (subjects[index].pack == nullptr) {
      removeFile(subjects[index].path);
    } else {
      writeFile(subjects[index].path, texts[index]);
    }
  }
  return verdict;
}

}  // namespace uisfx::golden
