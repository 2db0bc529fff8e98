#include <uisfx/document/text.hpp>
#include <uisfx/import/import.hpp>
#include <uisfx/platform/new_files.hpp>
#include <uisfx/platform/parallel.hpp>
#include <uisfx/platform/process.hpp>
#include <uisfx/recipe/starter.hpp>

#include "cues.hpp"
#include "pack_text.hpp"
#include "source_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace uisfx::importing {
namespace {

constexpr std::size_t kMostSounds = 10'000;

/// The first few, for a note.
std::string someOf(const std::vector<std::string>& names) {
  constexpr std::size_t kMostNamed = 5;
  const std::size_t named = std::min(names.size(), kMostNamed);
  return fmt::format(
      "{}{}", fmt::join(std::span(names).first(named), ", "),
      named == names.size() ? "" : fmt::format(" and {} more", names.size() - named));
}

void stopIfInterrupted() {
  if (interrupted()) throw Error("interrupted; nothing was imported");
}

std::vector<NamedSound> readSounds(const Request& request, const Meanings& meanings,
                                   Report& report) {
  const std::vector<SourceFile> files = findSourceFiles(request.sources);
  if (std::cmp_greater(std::ranges::count_if(files, &SourceFile::meantAsSound), kMostSounds)) {
    throw Error("there are more than the limit of " + document::withCommas(kMostSounds) +
                " sounds; import them as several packs");
  }
  std::vector<NamedSound> read(files.size());
  std::vector<std::string> problems(files.size());
  parallelFor(files.size(), request.jobs, [&](std::size_t at) {
    stopIfInterrupted();
    try {
      read[at].name = readFileName(files[at].path, meanings, request.groupTakes);
      read[at].sound = prepareSound(files[at].path, read[at].name.meaning);
    } catch (const Error& error) {
      problems[at] = document::printable(error.what());
    }
  });

  std::vector<NamedSound> sounds;
  std::vector<std::string> others;
  for (std::size_t at = 0; at < files.size(); ++at) {
    if (problems[at].empty()) {
      sounds.push_back(std::move(read[at]));
    } else if (files[at].meantAsSound) {
      report.warnings.push_back(problems[at]);
    } else {
      others.push_back(files[at].path.string());
    }
  }
  if (!report.warnings.empty() && (!request.skipBad || sounds.empty())) {
    throw Error(fmt::format("nothing was imported, because:\n  {}{}",
                            fmt::join(report.warnings, "\n  "),
                            sounds.empty() ? "" : "\nAdd --skip-bad to import the other sounds."));
  }
  if (sounds.empty())
    throw Error("found no sounds to import" +
                (others.empty() ? "" : ", only " + document::printable(someOf(others))));
  if (!others.empty()) report.notes.push_back("passed over what is not a sound: " + someOf(others));
  return sounds;
}

recipe::Pack compileAs(const std::filesystem::path& file, const std::string& text,
                       recipe::CompilerOptions options) {
  options.replacements[file] = text;
  return recipe::Compiler(std::move(options)).compile(file.string());
}

/// A parent can double a recording with a rule, or make other cues `like` it.
void noteSideEffects(const recipe::Pack& pack, const recipe::Pack& parent, Report& report) {
  std::vector<std::string> doubled, changed;
  for (const recipe::Cue& cue : pack.cues) {
    const std::vector<synth::Part>& parts = cue.takes.front().parts;
    if (!cue.inherited && parts.front().notes.size() > 1) doubled.push_back(cue.name);
    const recipe::Cue* before = cue.inherited ? parent.find(cue.name) : nullptr;
    if (before != nullptr && before->takes != cue.takes) changed.push_back(cue.name);
  }
  if (!doubled.empty())
    report.notes.push_back(fmt::format("a rule of {} doubles {}", parent.name, someOf(doubled)));
  if (!changed.empty()) {
    report.notes.push_back(
        fmt::format("these cues of {} change too, being `like` an imported one: {}", parent.name,
                    someOf(changed)));
  }
}

}  // namespace

Report importSounds(const Request& request) {
  const recipe::Compiler compiler(request.compiler);
  recipe::requireNewPack(request.recipe);
  const std::filesystem::path home = request.recipe.parent_path();
  const Meanings meanings(compiler, home, request.parent);
  Report report;
  const std::vector<NamedSound> sounds = readSounds(request, meanings, report);
  const std::vector<ImportedCue> cues = groupIntoCues(sounds, meanings, report.notes);
  for (const ImportedCue& cue : cues) {
    report.knownCues += cue.meaning != nullptr;
    for (const Sound* take : cue.takes)
      report.notes.insert(report.notes.end(), take->notes.begin(), take->notes.end());
  }

  const PackText packText(request.recipe.stem().string(), cues, meanings);
  NewFiles files;
  for (const PackText::Copy& copy : packText.copies()) {
    stopIfInterrupted();
    files.add(home / copy.file, copy.sound->flac);
  }
  const std::string extends =
      request.parent.empty() ? "" : recipe::extendsText(request.recipe, request.parent);
  const recipe::Pack pack = compileAs(request.recipe, packText.text(extends, {}), request.compiler);
  std::set<std::string> withEffects;
  for (const recipe::Cue& cue : pack.cues) {
    if (!cue.takes.front().effects.empty()) withEffects.insert(cue.name);
  }
  if (meanings.parent()) noteSideEffects(pack, *meanings.parent(), report);
  stopIfInterrupted();
  files.add(request.recipe, packText.text(extends, withEffects));
  report.schema = recipe::writeSchemaBeside(request.recipe);
  files.keep();

  report.folder = home / packText.folder();
  report.cues = cues.size();
  report.recordings = packText.files();
  for (std::string& note : report.notes) note = document::printable(note);
  return report;
}

}  // namespace uisfx::importing
