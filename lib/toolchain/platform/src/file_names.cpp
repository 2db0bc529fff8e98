#include <uisfx/core/names.hpp>
#include <uisfx/platform/file_names.hpp>

#include <fnmatch.h>

#include <algorithm>

namespace uisfx {
namespace {

constexpr std::size_t kLongestFileName = 255;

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

bool matchesGlob(const std::string& pattern, const std::string& name) {
  return fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

}  // namespace uisfx
