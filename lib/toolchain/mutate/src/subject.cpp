#include "subject.hpp"

#include <uisfx/document/yaml_edit.hpp>
#include <uisfx/pipeline/watcher.hpp>
#include <uisfx/platform/file_names.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace uisfx::mutate {

Subject::Subject(recipe::CompilerOptions compilerOptions, const std::string& packName,
                 const std::string& cueName)
    : options(std::move(compilerOptions)) {
  const recipe::Compiler compiler(options);
  pack = compiler.compile(packName);
  explanation = compiler.explain(packName, cueName);
}

const synth::Instrument& Subject::played(const std::string& instrument) const {
  const auto& origins = cue().origin.instruments;
  const auto found = std::ranges::find(origins, instrument, &recipe::InstrumentOrigin::name);
  return *cue()
              .takes.front()
              .parts.at(static_cast<std::size_t>(found - origins.begin()))
              .instrument;
}

recipe::Pack Subject::compiledWith(const std::string& edited) const {
  recipe::CompilerOptions replaced = options;
  replaced.replacements[pack.file] = edited;
  return recipe::Compiler(std::move(replaced)).compile(pack.file.string());
}

std::vector<std::string> Subject::othersChangedIn(const recipe::Pack& edited) const {
  pipeline::PackUpdate difference;
  pipeline::compareCues(&pack, edited, difference);
  std::vector<std::string> others = std::move(difference.changedCues);
  others.insert(others.end(), difference.removedCues.begin(), difference.removedCues.end());
  std::erase(others, cue().name);
  return others;
}

std::vector<const recipe::Setting*> Subject::settingsLike(const std::string& glob) const {
  std::vector<const recipe::Setting*> found;
  for (const recipe::Section& section : explanation.sections) {
    for (const recipe::Setting& setting : section.settings) {
      if (matchesGlob(glob, dotted(setting.path))) found.push_back(&setting);
    }
  }
  return found;
}

std::string dotted(std::string_view path) {
  return fmt::format("{}", fmt::join(document::stepsOf(path), "."));
}

}  // namespace uisfx::mutate
