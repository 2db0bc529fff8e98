#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace uisfx {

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

}  // namespace uisfx
