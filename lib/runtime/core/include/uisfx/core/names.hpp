#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace uisfx {

inline constexpr std::size_t kLongestName = 64;

/// The runtime has this one map from names to numbers, since each kind of map adds to its download.
using NameNumbers = std::map<std::string, std::uint32_t, std::less<>>;

/// Whether a pack or cue may have this name: 1 to 64 of a-z, 0-9, `-` and `_`.
bool isValidName(std::string_view name);

constexpr char foldCase(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// The candidate that `typed` is most likely a misspelling of, if any is close.
std::optional<std::string> nearestName(std::string_view typed,
                                       std::span<const std::string> candidates);

/// "; did you mean 'x'?", or nothing when no candidate is close.
std::string didYouMean(std::string_view typed, std::span<const std::string> candidates);

/// As std::to_string, whose tables would add a kilobyte to the download.
std::string digitsOf(std::int64_t number);

}  // namespace uisfx
