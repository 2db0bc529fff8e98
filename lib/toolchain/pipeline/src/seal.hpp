#pragma once

#include <uisfx/codec/sha256.hpp>

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

// A text output vouches for itself with a seal, a checksum of the text before it, and an index
// vouches for the pack's other files. So the folder itself tells which files are the tool's own, on
// any machine. A seal ignores layout, which git and code formatters change.
namespace uisfx::pipeline {

/// By path from the output folder. After a merge conflict a path can have two.
using Checksums = std::multimap<std::string, std::string>;

inline constexpr std::size_t kChecksumDigits = 16;

std::string checksumOf(std::string_view bytes);
/// Empty if it cannot be read.
std::string checksumOfFile(const std::filesystem::path& path);

class Sealer {
 public:
  void add(std::string_view text);
  /// `"seal": "1a2b3c4d"`, for the text that was added since the last call.
  std::string finish();

 private:
  codec::Sha256 hash_;
};

/// Seals the head and each sound's line apart, so that git can merge changes to different cues.
std::string sealedManifest(std::string_view manifest);

/// A JSON object with the members `checksums` and `seal` added.
std::string sealedJson(std::string_view object, const Checksums& checksums);

/// The comments that end a source file whose text went through `sealer`.
std::string sealComments(const std::filesystem::path& path, Sealer& sealer,
                         const Checksums& checksums);

/// The path and checksum on a line that sealedJson() or sealComments() wrote, added to `checksums`.
void readChecksum(std::string_view line, Checksums& checksums);

enum class Seal {
  Missing,
  Intact,
  Broken,
  Conflicted,  ///< Git has marked a conflict in it, which rendering resolves.
};

Seal sealOf(const std::filesystem::path& path);

/// Whether two texts differ at most in what a seal ignores.
bool sameButForLayout(std::string_view one, std::string_view other);

}  // namespace uisfx::pipeline
