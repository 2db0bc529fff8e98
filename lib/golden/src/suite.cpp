#include <uisfx/core/files.hpp>
#include <uisfx/core/names.hpp>
#include <uisfx/core/parallel.hpp>
#include <uisfx/export/sha256.hpp>
#include <uisfx/golden/suite.hpp>
#include <uisfx/pipeline/packs.hpp>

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
    subjects.push_back({pack, selection.goldenFolder / (name + ".json"), {}, {.pack = name}});
  };
  for (const recipe::Pack& pack : selected.packs) add(pack.name, &pack);
  for (const std::string& name : selected.orphans) add(name, nullptr);
  parallelFor(subjects.size(), selection.jobs, [&](std::size_t index) {
    Subject& subject = subjects[index];
    if (!fs::exists(subject.path)) return;
    const std::string text = readFile(subject.path, kLargestGolden);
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
                       known->pcmSha256 == exporting::pcmSha256(sound.pcm);
  return matches ? *known : summarize(cue, take, sound);
}

/// Fills each subject's `now`. Packs with the same settings share one parallel run.
void renderSubjects(std::span<Subject> subjects, std::span<const std::string> globs, int jobs) {
  while (!subjects.empty()) {
    const synth::RenderSettings settings = subjects.front().now.settings;
    std::vector<pipeline::SelectedCue> cues;
    std::vector<Subject*> owners;
    for (; !subjects.empty() && subjects.front().now.settings == settings;
         subjects = subjects.subspan(1)) {
      Subject& subject = subjects.front();
      if (subject.pack == nullptr) continue;
      for (const recipe::Cue& cue : subject.pack->cues) {
        if (!pipeline::isSelected(globs, cue.name)) continue;
        cues.push_back({subject.pack, &cue});
        owners.push_back(&subject);
      }
    }
    std::vector<std::vector<Entry>> entries(cues.size());
    pipeline::renderCues(cues, settings, jobs, [&](std::size_t index, auto&& takes) {
      int take = 0;
      for (const synth::Sound& sound : takes) {
        entries[index].push_back(entryOf(*owners[index], cues[index].cue->name, ++take, sound));
      }
    });
    for (std::size_t index = 0; index < cues.size(); ++index) {
      std::move(entries[index].begin(), entries[index].end(),
                std::back_inserter(owners[index]->now.sounds));
    }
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
  if (subject.pack == nullptr || !subject.golden) return verdict;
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
  return file;
}

}  // namespace

bool Verdict::passed() const {
  return std::all_of(packs.begin(), packs.end(), std::mem_fn(&PackVerdict::passed));
}

std::size_t Verdict::count(ChangeKind kind) const {
  std::size_t total = 0;
  for (const PackVerdict& pack : packs) {
    for (const Change& change : pack.changes) total += change.kind() == kind ? 1 : 0;
  }
  return total;
}

std::size_t Verdict::matching() const {
  std::size_t total = 0;
  for (const PackVerdict& pack : packs) total += pack.matching.size();
  return total;
}

Verdict check(const Selection& selection) {
  const SelectedPacks selected(selection);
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
  std::vector<Subject> subjects =
      subjectsOf(selection, selected, wholePacks ? Conflicts::TakeOurs : Conflicts::Refuse);
  for (Subject& subject : subjects) applySettings(subject, options, wholePacks);
  renderSubjects(subjects, {}, selection.jobs);

  Verdict verdict{.warnings = pipeline::warningsOf(selected.packs)};
  for (const Subject& subject : subjects) {
    PackVerdict& pack = verdict.packs.emplace_back(verdictOn(subject, selection.cues));
    if (subject.pack == nullptr) {
      pack.written = options.prune && fs::remove(subject.path);
      if (!pack.written) pack.changes.clear();
      continue;
    }
    const GoldenFile file = accepted(subject, selection.cues);
    // A file that differs only in its line endings is left as git checked it out.
    const bool holds = file == subject.golden && !subject.conflicted;
    if (!holds && (wholePacks || !pack.changes.empty())) {
      pack.written = writeFile(subject.path, formatGolden(file));
    }
  }
  return verdict;
}

}  // namespace uisfx::golden
