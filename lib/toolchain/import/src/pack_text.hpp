#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "cues.hpp"

namespace uisfx::importing {

/// The recipe for a set of imported cues, and the files that it names.
class PackText {
 public:
  /// A recording, under the name of its instrument.
  struct Copy {
    std::string instrument;
    std::filesystem::path file;  ///< From the recipe's folder.
    const Sound* sound;
    bool amongTakes = false;
  };

  PackText(std::string name, std::span<const ImportedCue> cues, const Meanings& meanings);

  std::filesystem::path folder() const { return std::filesystem::path("recordings") / name_; }
  const std::vector<Copy>& copies() const { return copies_; }
  /// Copies with the same samples share a file.
  std::size_t files() const { return files_; }

  /// `extends` is empty if there is no parent. The cues in `withEffects` inherit some to clear.
  std::string text(const std::string& extends, const std::set<std::string>& withEffects) const;

 private:
  std::string cueText(const ImportedCue& cue, bool hasEffects) const;
  std::string meaningText(const ImportedCue& cue) const;

  std::string name_;
  std::span<const ImportedCue> cues_;
  const Meanings& meanings_;
  std::vector<Copy> copies_;
  std::map<const Sound*, std::size_t> copyOf_;
  std::size_t files_ = 0;
};

}  // namespace uisfx::importing
