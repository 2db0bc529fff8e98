#pragma once

#include <vector>

namespace uisfx::analysis {

/// Font units, with y rising from the baseline.
inline constexpr double kCapHeight = 14;
inline constexpr double kXHeight = 10;

struct Point {
  double x = 0;
  double y = 0;
};

/// A letter as the paths of a round pen.
struct Glyph {
  std::vector<std::vector<Point>> strokes;
  double width = 0;
};

/// Null for anything but printable ASCII.
const Glyph* glyphOf(char letter);

}  // namespace uisfx::analysis
