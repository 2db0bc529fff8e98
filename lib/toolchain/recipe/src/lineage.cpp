#include "lineage.hpp"

#include <uisfx/core/error.hpp>
#include <uisfx/document/reading.hpp>
#include <uisfx/document/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "includes.hpp"
#include "specs.hpp"

namespace uisfx::recipe {

namespace fs = std::filesystem;

namespace {

/// Ends the tracing when the diagnostics hold the cause.
struct AlreadyReported {};

struct OpenFile {
  fs::path path;
  fs::path identity;
};

class LineageTracer {
 public:
  LineageTracer(RecipeFiles& recipeFiles, std::vector<fs::path>& files, Diagnostics& diagnostics)
      : recipeFiles_(recipeFiles), files_(files), diagnostics_(diagnostics) {}

  /// Throws Error for a problem with `blamed()`, or an empty one after reporting it.
  Lineage trace(const fs::path& pack) {
    Lineage lineage;
    own_ = &open(pack);
    lineage.packs.push_back(own_);
    std::vector<fs::path> seen{identityOf(pack)};
    while ((blamed_ = lineage.packs.back()->find("extends")) != nullptr) {
      const fs::path parent = parentNamedBy(*blamed_);
      if (std::ranges::find(seen, identityOf(parent)) != seen.end()) {
        std::string circle;
        for (const Node* each : lineage.packs) circle += each->source->path().string() + " -> ";
        throw Error("`extends` goes in a circle: " + circle + parent.string());
      }
      if (seen.size() > kDeepestExtends) {
        throw Error(
            fmt::format("`extends` is deeper than the limit of {} levels", kDeepestExtends));
      }
      seen.push_back(identityOf(parent));
      lineage.packs.push_back(&open(parent));
    }

    const fs::path catalog = catalogFor(lineage.packs);
    if (!catalog.empty()) lineage.catalog = &open(catalog);
    if (lineage.catalog != nullptr) {
      lineage.generations[lineage.catalog->source] = 0;
      seen.push_back(identityOf(catalog));
    }
    lineage.root = lineage.packs.back();
    placed_.insert(seen.begin(), seen.end());

    const std::vector<const Node*> chain = std::exchange(lineage.packs, {});
    for (std::size_t at = chain.size(); at-- > 0;) {
      const fs::path theirs = catalogFor(std::span(chain).subspan(at));
      const bool other = theirs != catalog && identityOf(theirs) != identityOf(catalog);
      std::vector<const Node*> generation;
      addWithIncludes(*chain[at], generation);
      for (const Node* file : generation) {
        lineage.packs.insert(lineage.packs.begin(), file);
        lineage.generations[file->source] = chain.size() - at;
        if (other) lineage.otherCatalog.push_back(file->source);
      }
    }
    return lineage;
  }

  Location blamed() const { return blamed_ != nullptr ? blamed_->where() : Location{}; }

  /// The pack's own file, if it could be read.
  const Node* own() const { return own_; }

 private:
  const Node& open(const fs::path& path) {
    files_.push_back(path);
    if (blamed_ != nullptr) requireFile(path);
    const Node& root = recipeFiles_.document(path, diagnostics_);
    if (root.kind == Node::Kind::Broken) throw AlreadyReported{};
    const Node* format = root.find("format");
    if (format != nullptr && parseQuantity(format->text, Unit::Plain) > kRecipeFormat) {
      blamed_ = format;
      throw Error(
          fmt::format("this recipe is in format {}, and this uisfx reads only format {}; "
                      "install a newer uisfx",
                      format->text, kRecipeFormat));
    }
    return root;
  }

  std::string wordOf(const Node& node) {
    std::string word;
    if (!text().read(diagnostics_, node, word)) throw AlreadyReported{};
    if (const std::string hint = typographyHint(word);
        !hint.empty() && !isFile(pathNamedBy(node))) {
      throw Error("cannot find " + quote(word) + ": " + hint);
    }
    return word;
  }

  /// Adds files in the order of reading. One that is included twice stands where it was first.
  void addWithIncludes(const Node& file, std::vector<const Node*>& files) {
    including_.push_back({file.source->path(), identityOf(file.source->path())});
    for (const Node* named : includesOf(file)) {
      const Node& included = openIncluded(*named);
      if (!placed_.insert(identityOf(included.source->path())).second) continue;
      if (++includes_ > kMostIncludes) {
        throw Error(
            fmt::format("the pack includes more than the limit of {} files", kMostIncludes));
      }
      addWithIncludes(included, files);
    }
    including_.pop_back();
    files.push_back(&file);
  }

  const Node& openIncluded(const Node& named) {
    blamed_ = &named;
    const std::string word = wordOf(named);
    const fs::path path = pathNamedBy(named);
    if (const auto meant = recipeIn(path.parent_path(), path.filename().string());
        meant && !isFile(path)) {
      throw Error("`include` takes a file's whole name: write " + word +
                  meant->extension().string());
    }
    const auto again = std::ranges::find(including_, identityOf(path), &OpenFile::identity);
    if (again != including_.end()) {
      std::string circle;
      for (const OpenFile& each : std::span(again, including_.end())) {
        circle += each.path.string() + " -> ";
      }
      throw Error("`include` goes in a circle: " + circle + path.string());
    }
    const Node& included = open(path);
    // A pack that stands alone, as an imported one does, can lend all that it has.
    for (const auto& [key, value] : included.entries) {
      if (key->text != "extends" && (key->text != "catalog" || detail::isNone(*value))) continue;
      diagnostics_.add({.message = fmt::format("an included file cannot have `{}`", key->text),
                        .where = key->where(),
                        .help = "to build on a pack that builds on others, name it in `extends`",
                        .notes = {{"it is included here", named.where()}}});
      throw AlreadyReported{};
    }
    return included;
  }

  fs::path parentNamedBy(const Node& node) {
    const std::string name = wordOf(node);
    if (looksLikePath(name)) return pathNamedBy(node);
    // A pack may take the name of the built-in one that it extends, and a built-in pack's parent
    // does not depend on the user's folder.
    const fs::path& child = node.source->path();
    const auto builtIn = recipeIn(recipeFiles_.builtInFolder(), name);
    const auto local = recipeIn(recipeFiles_.packsFolder(), name);
    if (builtIn && local &&
        (recipeFiles_.isBuiltIn(child) || identityOf(*local) == identityOf(child))) {
      return *builtIn;
    }
    if (!builtIn && !local) {
      files_.push_back(recipeFiles_.packsFolder() / (name + ".yaml"));
      if (const auto beside = recipeIn(child.parent_path(), name)) {
        throw Error("unknown pack " + quote(name) + "; for the file beside this one, write " +
                    beside->filename().string());
      }
    }
    return recipeFiles_.find(name).path;
  }

  /// The nearest `catalog` key, else the catalog beside the nearest file that has one. Empty: none.
  fs::path catalogFor(std::span<const Node* const> packs) {
    for (const Node* pack : packs) {
      if ((blamed_ = pack->find("catalog")) == nullptr) continue;
      return wordOf(*blamed_) == "none" ? fs::path() : pathNamedBy(*blamed_);
    }
    for (const Node* pack : packs) {
      if (auto beside = recipeIn(pack->source->path().parent_path(), "catalog")) return *beside;
    }
    return recipeFiles_.builtInFolder() / "catalog.yaml";
  }

  RecipeFiles& recipeFiles_;
  std::vector<fs::path>& files_;
  Diagnostics& diagnostics_;
  const Node* own_ = nullptr;
  const Node* blamed_ = nullptr;
  std::set<fs::path> placed_;
  std::vector<OpenFile> including_;
  std::size_t includes_ = 0;
};

/// Reports the mistakes that need no parent or catalog to be seen.
void checkAlone(const Node& pack, Diagnostics& diagnostics) {
  PackSpec spec;
  packType().read(diagnostics, pack, spec);
  for (const CueEntry& entry : spec.cues.inOrder) {
    CueSpec cue;
    for (const Node* layer : entry.layers) cueType().read(diagnostics, *layer, cue);
  }
}

}  // namespace

std::optional<Lineage> traceLineage(RecipeFiles& recipeFiles, const fs::path& pack,
                                    std::vector<fs::path>& files, Diagnostics& diagnostics) {
  LineageTracer tracer(recipeFiles, files, diagnostics);
  try {
    return tracer.trace(pack);
  } catch (const Error& error) {
    diagnostics.error(tracer.blamed(), error.what());
  } catch (const AlreadyReported&) {
    // There is nothing to add.
  }
  if (tracer.own() != nullptr) checkAlone(*tracer.own(), diagnostics);
  return std::nullopt;
}

fs::path pathNamedBy(const Node& scalar) {
  std::string_view relative = scalar.text;
  if (relative.starts_with("./")) relative.remove_prefix(2);
  return scalar.source->path().parent_path() / relative;
}

}  // namespace uisfx::recipe
