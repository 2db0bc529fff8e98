#pragma once

#include <uisfx/document/document.hpp>
#include <uisfx/recipe/compiler.hpp>

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace uisfx::importing {

/// What is known of a cue before its sound is imported. One of the two is set.
struct Meaning {
  std::string name;
  const recipe::Cue* inherited = nullptr;
  const document::Node* inCatalog = nullptr;
  bool loop = false;
};

/// The cues of the parent pack, if there is one, and of the catalog that applies in `folder`.
class Meanings {
 public:
  Meanings(const recipe::Compiler& compiler, const std::filesystem::path& folder,
           const std::string& parent);
  Meanings(const Meanings&) = delete;
  Meanings& operator=(const Meanings&) = delete;

  const std::optional<recipe::Pack>& parent() const { return parent_; }
  const document::Node& catalog() const { return catalog_.root(); }

  /// However its words are joined: `toggleon` finds `toggle-on`. Null if there is none.
  const Meaning* find(std::string_view name) const;

 private:
  std::optional<recipe::Pack> parent_;
  document::Document catalog_;
  std::map<std::string, Meaning> byLetters_;
};

}  // namespace uisfx::importing
