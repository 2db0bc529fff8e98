#include "picture/font.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <locale>
#include <numbers>
#include <sstream>
#include <string>

namespace uisfx::analysis {
namespace {

// The printable ASCII characters in order. A stroke is a list of points, `x y`, and of elliptical
// arcs, `( centreX centreY radiusX radiusY fromDegrees toDegrees`; `;` lifts the pen.
constexpr std::array<const char*, 95> kGlyphPaths = {
    "",
    "0 14 0 4.5; 0 .6 0 0",
    "0 14 0 10; 3.5 14 3.5 10",
    "2 0 4 14; 6.5 0 8.5 14; .5 9.5 10.5 9.5; 0 4.5 10 4.5",
    "(4.2 10 3.8 3 30 270 (4.2 4 4 3 90 -155; 4.2 15.5 4.2 -1.5",
    "(2.5 11 2.5 3 0 360; (10.5 3 2.5 3 0 360; 2.5 0 10.5 14",
    "11 0 (4.7 11.3 2.7 2.7 215 -50 (4 3.6 4 3.6 130 320 10 6.5",
    "0 14 0 10",
    "(7 5.5 7 11 125 235",
    "(-4 5.5 7 11 55 -55",
    "3 14 3 7; 0 12.3 6 8.7; 0 8.7 6 12.3",
    "0 6 8 6; 4 10 4 2",
    "1 .8 0 -2.5",
    "0 5.5 5 5.5",
    "0 .6 0 0",
    "0 -1.5 5.5 14.5",
    "(4.2 9 4.2 5 0 180 (4.2 5 4.2 5 180 360 8.4 9",
    "0 11.3 4 14 4 0; 6 0",
    "(4 10.2 3.9 3.8 165 -35 0 0 8.2 0",
    "(4 10.7 3.7 3.3 155 -90 3.2 7.4 (4 3.7 4.1 3.7 90 -160",
    "6.8 0 6.8 14 0 3.7 9.2 3.7",
    "7.5 14 1.2 14 (3.9 4.4 4.2 4.4 140 -155",
    "(4.2 4.3 4.2 4.3 0 360; (5.2 7 5.2 7 65 180 0 4.3",
    "0 14 8 14 2.5 0",
    "(4.2 10.8 3.6 3.2 0 360; (4.2 3.8 4.2 3.8 0 360",
    "(4.2 9.7 4.2 4.3 0 360; (3.2 7 5.2 7 245 360 8.4 9.7",
    "0 .6 0 0; 0 9.4 0 8.8",
    "1 .8 0 -2.5; 1 9.4 1 8.8",
    "8 10 0 6 8 2",
    "0 8.3 8 8.3; 0 3.7 8 3.7",
    "0 10 8 6 0 2",
    "(3.5 10.8 3.5 3.2 165 -55 3.5 6.5 3.5 4.5; 3.5 .6 3.5 0",
    "(6.5 6 2.8 3.2 0 360; 9.3 9.2 (11.3 4.8 2 2 180 360 (6.7 6 6.7 7.5 0 300",
    "0 0 5.5 14 11 0; 1.8 4.3 9.2 4.3",
    "0 7.4 (5 10.7 3.5 3.3 -90 90 0 14 0 0 (5.3 3.7 3.8 3.7 -90 90",
    "(6.3 7 6.3 7 42 318",
    "0 0 (4 7 6.3 7 -90 90 0 14 0 0",
    "8 14 0 14 0 0 8 0; 0 7.3 7.3 7.3",
    "8 14 0 14 0 0; 0 7.3 7.2 7.3",
    "(6.3 7 6.3 7 42 325 11.5 6.5 7 6.5",
    "0 0 0 14; 10 0 10 14; 0 7.3 10 7.3",
    "0 0 0 14",
    "6.5 14 (3.2 3.6 3.3 3.6 0 -170",
    "0 0 0 14; 9 14 0 4.7; 3.3 8 9.5 0",
    "0 14 0 0 7.7 0",
    "0 0 0 14 6.3 1 12.6 14 12.6 0",
    "0 0 0 14 10 0 10 14",
    "(6.3 7 6.3 7 0 360",
    "0 0 0 14 (4.8 9.9 4 4.1 90 -90 0 5.8",
    "(6.3 7 6.3 7 0 360; 7.3 3.7 12 -1.5",
    "0 0 0 14 (4.8 10.1 4 3.9 90 -90 0 6.2; 5 6.2 9.2 0",
    "(4.6 10.6 4.2 3.4 25 262 (4.6 3.6 4.5 3.6 82 -160",
    "0 14 10 14; 5 14 5 0",
    "0 14 (5 4.8 5 4.8 180 360 10 14",
    "0 14 5.5 0 11 14",
    "0 14 3.8 0 8 14 12.2 0 16 14",
    "0 0 10 14; 0 14 10 0",
    "0 14 5.2 6 10.4 14; 5.2 6 5.2 0",
    ".3 14 9.3 14 0 0 9.5 0",
    "3.5 15 0 15 0 -3 3.5 -3",
    "0 14.5 5.5 -1.5",
    "0 15 3.5 15 3.5 -3 0 -3",
    "0 9 3.5 14 7 9",
    "0 -2 8 -2",
    "0 14.5 2.5 11.5",
    "(3.9 6.9 3.4 3.1 155 0 7.3 0; 7.3 5.8 (3.4 2.8 3.4 2.8 95 320 7.3 3",
    "0 14.5 0 0; (4.1 5 4.1 5 0 360",
    "(4.3 5 4.3 5 45 315",
    "8.2 14.5 8.2 0; (4.1 5 4.1 5 0 360",
    "0 5.3 (4.1 5 4.1 5 3 320",
    "2 0 (5 11.7 3 2.8 180 75; 0 10 5.5 10",
    "(4.1 5.2 4.1 4.8 0 360; 8.2 10 (4.1 -.5 4.1 3.7 0 -148",
    "0 14.5 0 0; (3.9 6.2 3.7 3.8 170 0 7.6 0",
    "0 10 0 0; 0 13.7 0 14.3",
    "2 10 (-.3 -1.7 2.3 2.4 0 -82; 2 13.7 2 14.3",
    "0 14.5 0 0; 6.6 10 0 3.5; 2.5 5.8 7.2 0",
    "0 14.5 0 0",
    "0 10 0 0; (3.3 6.7 3.2 3.3 170 0 6.5 0; (9.8 6.7 3.2 3.3 170 0 13 0",
    "0 10 0 0; (3.9 6.2 3.7 3.8 170 0 7.6 0",
    "(4.3 5 4.3 5 0 360",
    "0 10 0 -4; (4.1 5 4.1 5 0 360",
    "8.2 10 8.2 -4; (4.1 5 4.1 5 0 360",
    "0 10 0 0; (4 6 4 4 180 80",
    "(3.6 7.5 3.3 2.5 25 260 (3.6 2.55 3.5 2.55 80 -158",
    "2 13 (4.4 2.4 2.4 2.4 180 295; 0 10 5.4 10",
    "7.6 10 7.6 0; 0 10 (3.7 3.8 3.7 3.8 180 350",
    "0 10 4.1 0 8.2 10",
    "0 10 3.1 0 6.4 10 9.7 0 12.8 10",
    "0 0 7.6 10; 0 10 7.6 0",
    "0 10 4.2 0; 8.3 10 (.9 -1.4 2.7 2.7 -25 -100",
    ".2 10 7 10 0 0 7.2 0",
    "(4.5 12.5 2.5 2.5 90 180 2 7.5 0 6 2 4.5 (4.5 -.5 2.5 2.5 180 270",
    "0 15 0 -3",
    "(0 12.5 2.5 2.5 90 0 2.5 7.5 4.5 6 2.5 4.5 (0 -.5 2.5 2.5 0 -90",
    "(2.2 5 2.2 2.2 170 30 (6.2 7.2 2.2 2.2 210 350",
};

void appendArc(std::istream& path, std::vector<Point>& stroke) {
  constexpr int kSegments = 24;
  Point centre;
  Point radius;
  double from = 0;
  double to = 0;
  path >> centre.x >> centre.y >> radius.x >> radius.y >> from >> to;
  for (int step = 0; step <= kSegments; ++step) {
    const double angle = std::lerp(from, to, 1.0 * step / kSegments) * std::numbers::pi / 180;
    stroke.push_back(
        {centre.x + radius.x * std::cos(angle), centre.y + radius.y * std::sin(angle)});
  }
}

Glyph parseGlyph(const char* text) {
  std::istringstream path(text);
  path.imbue(std::locale::classic());
  Glyph glyph{.strokes = {{}}};
  for (char next = 0; path >> next;) {
    if (next == ';') {
      glyph.strokes.emplace_back();
    } else if (next == '(') {
      appendArc(path, glyph.strokes.back());
    } else {
      Point& point = glyph.strokes.back().emplace_back();
      path.unget() >> point.x >> point.y;
    }
  }
  for (const auto& stroke : glyph.strokes) {
    for (const Point point : stroke) glyph.width = std::max(glyph.width, point.x);
  }
  return glyph;
}

}  // namespace

const Glyph* glyphOf(char letter) {
  static const std::vector<Glyph> glyphs = [] {
    std::vector<Glyph> all(kGlyphPaths.size());
    std::transform(kGlyphPaths.begin(), kGlyphPaths.end(), all.begin(), parseGlyph);
    all.front().width = 2;  // the space
    return all;
  }();
  return letter >= ' ' && letter <= '~' ? &glyphs[letter - ' '] : nullptr;
}

}  // namespace uisfx::analysis
