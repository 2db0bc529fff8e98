#include <uisfx/document/document.hpp>
#include <uisfx/mutate/mutate.hpp>
#include <uisfx/platform/files.hpp>

#include "subject.hpp"

#include <set>
#include <sstream>

namespace uisfx::mutate {
namespace {

std::vector<std::string> linesOf(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line.substr(0, line.find('\r')));
  }
  return lines;
}

std::vector<std::string> linesOnlyIn(const std::string& text, const std::string& other) {
  const std::vector<std::string> others = linesOf(other);
  std::multiset<std::string> unmatched(others.begin(), others.end());
  std::vector<std::string> only;
  for (const std::string& line : linesOf(text)) {
    if (!unmatched.extract(line) && !line.empty()) only.push_back(line);
  }
  return only;
}

}  // namespace

ChangedLines changedLines(const Variation& before, const Variation& after) {
  return {linesOnlyIn(before.text, after.text), linesOnlyIn(after.text, before.text)};
}

void requireEditable(const recipe::PackFile& pack) {
  if (!pack.builtIn) return;
  throw Error(pack.name + " is built in and is never written; `uisfx-recipe new NAME --from " +
              pack.name + "` starts a pack of your own");
}

void keep(const recipe::CompilerOptions& compiler, const Offer& offer, const Variation& variation) {
  const std::filesystem::path& file = offer.pack.file;
  requireEditable(recipe::Compiler(compiler).find(file.string()));
  requireWritable(file);
  const Subject now(compiler, file.string(), variation.cue.name);
  const recipe::Pack edited = now.compiledWith(variation.text);
  const document::TextFile onDisk(file, readFile(file, document::kLargestFile));
  if (!onDisk.whole() || onDisk.text() != offer.original.text ||
      edited.at(variation.cue.name).takes != variation.cue.takes ||
      !now.othersChangedIn(edited).empty()) {
    throw Error(file.string() +
                ", or a file that it builds on, has changed since this variation was made, so "
                "nothing was saved");
  }
  writeFile(file, onDisk.encode(variation.text));
}

}  // namespace uisfx::mutate
