#include "includes.hpp"

#include <uisfx/document/text.hpp>
#include <uisfx/platform/files.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "lineage.hpp"
#include "specs.hpp"

namespace uisfx::recipe {
namespace {

using Paths = std::vector<std::filesystem::path>;

/// Which files include which. It passes over every problem, since compiling reports them.
class IncludeGraph {
 public:
  explicit IncludeGraph(const std::vector<PackFile>& candidates) : candidates_(candidates) {}

  std::set<std::filesystem::path> reachedFrom(const std::vector<PackFile>& files) {
    std::set<std::filesystem::path> reached;
    Paths waiting;
    for (const PackFile& file : files) waiting.push_back(file.path);
    for (std::size_t next = 0; next < waiting.size(); ++next) {
      const auto [known, fresh] = included_.try_emplace(waiting[next]);
      if (fresh) known->second = includedBy(waiting[next]);
      for (const std::filesystem::path& path : known->second) {
        if (reached.insert(identityOf(path)).second) waiting.push_back(path);
      }
    }
    return reached;
  }

 private:
  Paths includedBy(const std::filesystem::path& file) const {
    std::string bytes;
    try {
      requireFile(file);
      bytes = readFile(file, kLargestFile);
    } catch (const Error&) {
      return {};
    }
    if (!contains(TextFile(file, bytes).text(), "include")) return {};
    Diagnostics ignored;
    const Document document = Document::parse(file, bytes, ignored);
    const Node& root = document.root();
    Paths paths;
    for (const Node* named : includesOf(root)) paths.push_back(pathNamedBy(*named));
    if (root.kind != Node::Kind::Broken) return paths;
    // A slip of the keyboard must not turn a pack's parts into packs.
    for (const PackFile& other : candidates_) {
      const bool named = contains(root.source->text(), other.path.filename().string());
      if (named && other.path != file) paths.push_back(other.path);
    }
    return paths;
  }

  const std::vector<PackFile>& candidates_;
  std::map<std::filesystem::path, Paths> included_;
};

bool saysItIsAPack(const PackFile& file) {
  Diagnostics ignored;
  const Document document = Document::load(file.path, ignored);
  return std::ranges::any_of(document.root().entries, [](const Entry& entry) {
    return entry.key->text == "pack" || entry.key->text == "extends" ||
           entry.key->text == "catalog";
  });
}

}  // namespace

std::vector<const Node*> includesOf(const Node& file) {
  const Node* named = file.find("include");
  if (named == nullptr) return {};
  if (named->kind != Node::Kind::List) return {named};
  // The table reports a longer list, whose files are not worth looking for.
  const auto items = named->items.first(std::min(named->items.size(), kMostIncludes));
  return {items.begin(), items.end()};
}

std::vector<PackFile> withoutIncluded(const std::vector<PackFile>& files) {
  IncludeGraph graph(files);
  const auto notReachedFrom = [&](const std::vector<PackFile>& includers) {
    const std::set<std::filesystem::path> reached = graph.reachedFrom(includers);
    std::vector<PackFile> kept = files;
    std::erase_if(kept, [&](const PackFile& file) {
      return !reached.empty() && reached.contains(identityOf(file.path)) && !saysItIsAPack(file);
    });
    return kept;
  };
  // Files that only include each other stay, so that their circle is reported.
  return notReachedFrom(notReachedFrom(files));
}

}  // namespace uisfx::recipe
