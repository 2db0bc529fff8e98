#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace uisfx {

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

/// Shell-style matching with `*`, `?` and `[a-z]`.
bool matchesGlob(const std::string& pattern, const std::string& name);

}  // namespace uisfx
