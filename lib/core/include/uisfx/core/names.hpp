#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace uisfx {

/// Whether a pack or cue may have this name: 1 to 64 of a-z, 0-9, `-` and `_`.
bool isValidName(std::string_view name);

/// Why Windows or macOS cannot hold a file at this relative path, whose parts are joined by `/`:
/// "Windows keeps the name 'aux' for a device". Nothing if both can.
std::optional<std::string> whyUnportable(std::string_view path);

/// The relative paths that one folder is to hold, on any system that checks it out.
class PortablePaths {
 public:
  /// Adds a path. Says why it is unportable, alone or because it differs only in the case of its
  /// ASCII letters from one added before.
  std::optional<std::string> add(std::string_view path);

 private:
  std::map<std::string, std::string> byFoldedCase_;
};

/// The candidate that `typed` is most likely a misspelling of, if any is close.
std::optional<std::string> nearestName(std::string_view typed,
                                       std::span<const std::string> candidates);

/// "; did you mean 'x'?", or nothing when no candidate is close.
std::string didYouMean(std::string_view typed, std::span<const std::string> candidates);

/// Shell-style matching with `*`, `?` and `[a-z]`.
bool matchesGlob(const std::string& pattern, const std::string& name);

}  // namespace uisfx
