#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "meanings.hpp"
#include "sound.hpp"

namespace uisfx::importing {

/// What a file's path says of its cue.
struct FileName {
  std::string whole;  ///< As wordsOf() gives it.
  std::string stem;   ///< Without the number of its take.
  int take = -1;      ///< -1 if it has no number.
  bool padded = false;
  const Meaning* meaning = nullptr;  ///< Of `stem`.
};

FileName readFileName(const std::filesystem::path& file, const Meanings& meanings, bool groupTakes);

struct NamedSound {
  FileName name;
  Sound sound;
};

struct ImportedCue {
  std::string name;
  const Meaning* meaning = nullptr;
  std::vector<const Sound*> takes;
};

/// Drops the second copy of a sound, groups takes, and gives each cue a name of its own. Sorted by
/// name. Adds to `notes` where a name is not what the file's would suggest.
std::vector<ImportedCue> groupIntoCues(std::span<const NamedSound> sounds, const Meanings& meanings,
                                       std::vector<std::string>& notes);

}  // namespace uisfx::importing
