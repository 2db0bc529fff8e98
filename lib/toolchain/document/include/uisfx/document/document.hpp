#pragma once

#include <uisfx/document/diagnostics.hpp>
#include <uisfx/document/text_file.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>

namespace uisfx::document {

inline constexpr std::size_t kLargestFile = 8 << 20;
inline constexpr std::size_t kDeepestNesting = 64;
inline constexpr std::size_t kMostNodes = 1'000'000;
inline constexpr std::size_t kLongestValue = 2048;

struct Node;

struct Entry {
  const Node* key;
  const Node* value;
};

/// A YAML value, with aliases and `<<` merges resolved. It lives as long as its Document.
struct Node {
  /// A Broken value has been reported already, so readers pass over it in silence.
  enum class Kind : std::uint8_t { Null, Scalar, List, Map, Broken };

  Kind kind = Kind::Null;
  bool quoted = false;
  bool flow = false;  ///< Written in braces or brackets.
  /// A scalar's whole span, quotes included; the start of a list or map; the key of a missing
  /// value.
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  const TextFile* source = nullptr;
  std::string_view text;
  std::span<const Node* const> items;
  std::span<const Entry> entries;

  Location where() const { return {source->shared_from_this(), begin, end}; }
  /// The value of a map's key, or null. Linear in the map's size.
  const Node* find(std::string_view key) const;
};

/// One parsed YAML file. Immutable and cheap to copy.
class Document {
 public:
  /// Problems go to `diagnostics`. When the syntax or a limit stops it, the root is Broken.
  static Document parse(const std::filesystem::path& path, std::string_view bytes,
                        Diagnostics& diagnostics);
  /// The same for a file on disk; one that cannot be read is also a diagnostic.
  static Document load(const std::filesystem::path& path, Diagnostics& diagnostics);

  const Node& root() const { return *root_; }

 private:
  explicit Document(std::shared_ptr<const Node> root) : root_(std::move(root)) {}

  std::shared_ptr<const Node> root_;
};

}  // namespace uisfx::document
