#pragma once

#include <uisfx/export/target.hpp>

#include <map>
#include <span>
#include <string>
#include <string_view>

// The targets, one a file, and the naming that they share.
namespace uisfx::exporting {

Target filesTarget();
Target webTarget();
Target androidTarget();
Target iosTarget();
Target cTarget();
Target bankTarget();
Target jsTarget();

/// Throws Error if the pack does not fit a bank.
std::string bankBytes(const PackContent& pack);

/// A file that is small enough to be made in one piece.
PlannedFile wholeFile(std::string path, std::function<std::string()> make);

/// The text between the line's first two double quotes, if the line starts with `start`.
std::optional<std::string> firstQuoted(std::string_view line, std::string_view start);

/// From `toggle-on`: `toggle_on`, `TOGGLE_ON` and `ToggleOn`.
std::string snakeCase(std::string_view name);
std::string upperSnakeCase(std::string_view name);
std::string pascalCase(std::string_view name);

/// `typing` for the first take, then `typing-2`.
std::string takeName(std::string_view cue, int take);

/// `uisfx_soft_typing_2`, for platforms where all packs share one folder.
std::string flatName(const SoundName& sound);
/// The flatName() of each take, quoted and joined by commas.
std::string quotedFlatNames(const PackContent& pack, const CueContent& cue);
/// `UisfxSoft`.
std::string typeName(std::string_view pack);

/// A docComment() on a line of its own, or nothing.
std::string commentLine(std::string_view indent, std::string_view text);

/// The TypeScript union of the cues' names, each on a line below its meaning.
std::string cueUnion(const PackContent& pack);

/// Refuses two things that a target would give one name.
class NameClaims {
 public:
  explicit NameClaims(std::string_view target) : target_(target) {}

  void claim(const std::string& name, const std::string& owner);
  void claim(const std::string& name, const SoundName& owner);

 private:
  std::string_view target_;
  std::map<std::string, std::string> owners_;
};

/// For a flat target, whose source file has a type a pack and a `constantName` a cue.
void checkFlatNames(std::string_view target, std::span<const PackContent> packs,
                    std::string (*constantName)(std::string_view cue));

}  // namespace uisfx::exporting
