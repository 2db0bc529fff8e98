#pragma once

#include <uisfx/core/error.hpp>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// The guard between a tool's outputs and a user's files. An output takes the place only of a
// missing or empty file, or of an earlier output of its kind. A link counts as what it leads to.
namespace uisfx {

/// How to tell an earlier output from a file that must be kept.
struct OutputKind {
  std::string name;  ///< As in "it is not a JUnit report of uisfx-golden".
  /// Is given the start of a file that is not empty.
  std::function<bool(std::string_view start)> recognises;
  std::size_t startBytes = 1 << 20;  ///< How much of the file that takes.
};

/// Whether an output of this kind can be written there with nothing lost, as it can to a pipe or a
/// terminal. Throws Error if the file cannot be read.
bool mayReplace(const std::filesystem::path& path, const OutputKind& kind);

/// Throws an Error that names the file unless mayReplace(), and the file is not read-only.
void requireReplaceable(const std::filesystem::path& path, const OutputKind& kind);

/// The files that one run writes. Claim them all first, so that a refusal comes before any work.
class Outputs {
 public:
  /// Throws Error as requireReplaceable() does, or if the file is claimed already. `flag` is what
  /// named it, such as "--junit".
  void claim(const std::string& flag, const std::filesystem::path& path, OutputKind kind);
  /// Claims a text file that others write to as well: write() adds to its end, on a new line.
  void claimEnd(const std::string& flag, const std::filesystem::path& path);

  /// Throws Error if a claimed file is `input`, which the run reads.
  void spare(const std::filesystem::path& input) const;

  /// As writeFile(), to a claimed file. It is judged again, since it may have changed meanwhile.
  bool write(const std::filesystem::path& path, std::string_view bytes) const;

 private:
  struct Claim {
    std::string flag;
    std::filesystem::path path;
    OutputKind kind;
    bool appends = false;
  };

  void add(Claim claim);

  std::vector<Claim> claims_;
};

}  // namespace uisfx
