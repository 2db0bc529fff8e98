#include <uisfx/core/names.hpp>

#include <fnmatch.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace uisfx {
namespace {

constexpr std::size_t kLongestName = 64;
constexpr std::size_t kLongestFileName = 255;

char foldCase(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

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

std::string withFoldedCase(std::string_view text) {
  std::string folded(text);
  std::transform(folded.begin(), folded.end(), folded.begin(), foldCase);
  return folded;
}

/// Windows ignores the extension, and spaces before it. Git for Windows refuses `lpt0` too.
bool isWindowsDevice(std::string_view stem) {
  const std::string name = withFoldedCase(stem.substr(0, stem.find_last_not_of(' ') + 1));
  for (const std::string_view device : {"con", "prn", "aux", "nul", "conin$", "conout$", "lpt0"}) {
    if (name == device) return true;
  }
  if (!name.starts_with("com") && !name.starts_with("lpt")) return false;
  const std::string port = name.substr(3);
  return (port.size() == 1 && port[0] >= '1' && port[0] <= '9') || port == "¹" || port == "²" ||
         port == "³";
}

std::optional<std::string> whyUnportableName(std::string_view name) {
  if (name.empty() || name == "." || name == "..") return std::nullopt;
  if (const std::string stem(name.substr(0, name.find('.'))); isWindowsDevice(stem)) {
    return "Windows keeps the name '" + stem + "' for a device";
  }
  if (const std::size_t at = name.find_first_of(R"(<>:"\|?*)"); at != std::string_view::npos) {
    return std::string("Windows allows no '") + name[at] + "' in a name";
  }
  if (std::any_of(name.begin(), name.end(), [](unsigned char byte) { return byte < ' '; })) {
    return "Windows allows no control character in a name";
  }
  if (name.back() == '.' || name.back() == ' ') {
    return "Windows drops a dot or space from the end of a name";
  }
  if (name.size() > kLongestFileName) return "a name can be at most 255 bytes long";
  return std::nullopt;
}

}  // namespace

std::optional<std::string> whyUnportable(std::string_view path) {
  for (std::size_t start = 0; start < path.size();) {
    const std::size_t end = std::min(path.find('/', start), path.size());
    if (auto why = whyUnportableName(path.substr(start, end - start))) return why;
    start = end + 1;
  }
  return std::nullopt;
}

std::optional<std::string> PortablePaths::add(std::string_view path) {
  if (auto why = whyUnportable(path)) return why;
  for (std::size_t end = 0; end < path.size();) {
    end = std::min(path.find('/', end + 1), path.size());
    const std::string_view part = path.substr(0, end);
    const std::string& first = byFoldedCase_.emplace(withFoldedCase(part), part).first->second;
    if (first != part) {
      return "Windows and macOS take '" + std::string(part) + "' and '" + first + "' for one name";
    }
  }
  return std::nullopt;
}

bool isValidName(std::string_view name) {
  return !name.empty() && name.size() <= kLongestName &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
}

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

bool matchesGlob(const std::string& pattern, const std::string& name) {
  return fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

}  // namespace uisfx
