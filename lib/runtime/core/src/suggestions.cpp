#include <uisfx/core/names.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

namespace uisfx {
namespace {

/// Edits between two words, where swapping neighbours is one edit and case is none.
std::size_t editDistance(std::string_view a, std::string_view b) {
  const auto same = [&](std::size_t i, std::size_t j) { return foldCase(a[i]) == foldCase(b[j]); };
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> above(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + !same(i - 1, j - 1)});
      if (i > 1 && j > 1 && same(i - 1, j - 2) && same(i - 2, j - 1)) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::optional<std::string> nearestName(std::string_view typed,
                                       std::span<const std::string> candidates) {
  if (typed.size() > kLongestName) return std::nullopt;
  std::optional<std::string> nearest;
  std::size_t toBeat = (typed.size() + 2) / 3 + 1;
  for (const std::string& candidate : candidates) {
    const bool abbreviated = typed.size() >= 3 && candidate.starts_with(typed);
    const std::size_t distance =
        std::min(editDistance(typed, candidate), abbreviated ? 1 + typed.size() / 6 : toBeat);
    if (distance < toBeat) {
      toBeat = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string didYouMean(std::string_view typed, std::span<const std::string> candidates) {
  const auto nearest = nearestName(typed, candidates);
  return nearest ? "; did you mean '" + *nearest + "'?" : "";
}

}  // namespace uisfx
