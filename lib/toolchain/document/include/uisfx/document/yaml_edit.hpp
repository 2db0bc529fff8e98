#pragma once

#include <uisfx/document/document.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

// Changes to a YAML file's text that leave every other byte where it is. Paths read
// "instruments.bell.layers[0].gain". Each change returns the new text, or throws Error.
namespace uisfx::document {

/// Throws InvalidFile.
Document parseYaml(const std::filesystem::path& file, std::string_view text);

/// Its keys and indexes.
std::vector<std::string_view> stepsOf(std::string_view path);

/// Null if there is none.
const Node* nodeAt(const Node& root, std::string_view path);

/// Knows which of a file's nodes stand in more than one place.
class Aliases {
 public:
  explicit Aliases(const Node& root) : root_(root) { count(root); }
  /// A value that is not written yet goes into the nearest map that is.
  bool share(std::string_view path) const;

 private:
  void count(const Node& node);

  const Node& root_;
  std::map<const Node*, int> uses_;
};

/// Replaces a scalar, at its anchor if it has one, or adds it with the maps that lead to it.
std::string withScalar(const Node& root, std::string_view path, std::string_view text);

/// Adds a list or map of another file, with its aliases spelled out.
std::string withCopy(const Node& root, std::string_view path, const Node& original);

}  // namespace uisfx::document
