#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace uisfx::importing {

/// Lower-case words joined by `-`: "Café ToggleOn" gives "cafe-toggle-on". Letters that have no
/// Latin spelling stay as they are, so that different names stay different.
std::string wordsOf(std::string_view text);

struct Numbered {
  std::string stem;  ///< Empty if the words are only a number.
  int number = 0;
  bool padded = false;
};

/// "tap-02", "tap2" and "tap-take-2" give `tap` and 2. "error-404" has no take's number.
std::optional<Numbered> splitTakeNumber(std::string_view words);

/// The words as a name that a cue and a file may have on any system, with room for a suffix.
std::string validNameOf(std::string_view words);

class TakenNames {
 public:
  void add(const std::string& name) { timesAsked_.emplace(name, 1); }
  /// `name`, or else `name-b`, `name-c` and so on. A number would pass for a take.
  std::string claim(const std::string& name);

 private:
  std::map<std::string, int> timesAsked_;
};

}  // namespace uisfx::importing
