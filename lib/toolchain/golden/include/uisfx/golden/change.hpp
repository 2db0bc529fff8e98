#pragma once

#include <uisfx/golden/file.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace uisfx::golden {

enum class ChangeKind { Changed, New, Vanished };

/// "changed", "new" or "vanished".
std::string_view nameOf(ChangeKind kind);

/// A sound whose samples differ, or that only one side has.
struct SoundChange {
  std::optional<Entry> before;
  std::optional<Entry> after;

  ChangeKind kind() const;
  /// The later of the two.
  const Entry& entry() const;
};

/// Both lists are sorted, and so is the result.
std::vector<SoundChange> compare(std::span<const Entry> before, std::span<const Entry> after);

/// How it moved: "longer (320 to 410 ms), brighter (1210 to 1480 Hz)".
std::string describe(const SoundChange& change, int sampleRate);

/// How far the figures moved, on a scale where 1 is about one decibel or one semitone.
double distanceBetween(const Entry& before, const Entry& after);

}  // namespace uisfx::golden
