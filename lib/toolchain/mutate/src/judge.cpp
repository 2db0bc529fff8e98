#include "judge.hpp"

#include <uisfx/platform/parallel.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace uisfx::mutate {

std::optional<Heard> tryEdit(const Subject& subject, const Editor& editor, const Edit& edit) {
  if (edit.words.empty()) return std::nullopt;
  Variation variation{.summary = fmt::format("{}", fmt::join(edit.words, ", "))};
  try {
    variation.text = editor.write(edit);
    const recipe::Pack pack = subject.compiledWith(variation.text);
    if (pack.warnings.size() > subject.pack.warnings.size() ||
        !subject.othersChangedIn(pack).empty()) {
      return std::nullopt;
    }
    variation.cue = pack.at(subject.cue().name);
  } catch (const Error&) {
    return std::nullopt;  // It passed a limit of the language, or the file's layout has no room.
  }
  return hear(std::move(variation));
}

Linter::Linter(const Subject& subject, int jobs)
    : pack_(subject.pack),
      measured_{&pack_, std::vector<std::vector<analysis::Measures>>(pack_.cues.size())},
      place_(static_cast<std::size_t>(pack_.find(subject.cue().name) - pack_.cues.data())) {
  parallelFor(pack_.cues.size(), jobs, [&](std::size_t index) {
    measured_.cues[index] = analysis::measureTakes(pack_.cues[index]);
  });
  known_ = findings();
}

bool Linter::passes(const Heard& heard) {
  pack_.cues[place_] = heard.variation.cue;
  measured_.cues[place_] = heard.takes;
  auto found = findings();
  std::erase_if(found, [&](const auto& finding) { return known_.contains(finding); });
  for (const auto& [cue, rule] : found) broken_.insert(rule);
  return found.empty();
}

std::set<std::pair<std::string, std::string>> Linter::findings() const {
  std::set<std::pair<std::string, std::string>> found;
  for (const analysis::Finding& finding : analysis::lint({&measured_, 1}, 1).findings) {
    found.emplace(finding.cue, finding.rule);
  }
  return found;
}

}  // namespace uisfx::mutate
