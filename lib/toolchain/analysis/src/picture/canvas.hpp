#pragma once

#include <uisfx/analysis/picture.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace uisfx::analysis {

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
};

/// `share` of the way from one colour to the other.
Color mix(Color from, Color to, double share);

struct Box {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;

  int right() const { return left + width; }
  int bottom() const { return top + height; }
};

enum class Align { Left, Centre, Right };

struct TextStyle {
  double capHeight = 10;  ///< In pixels.
  Color color;
  Align align = Align::Left;
  double weight = 1;
};

int textWidth(std::string_view text, const TextStyle& style);

/// `text`, cut short with "..." if it is wider than `width`.
std::string fitText(std::string_view text, const TextStyle& style, int width);

/// Drawing outside the image does nothing. Threads may draw at once in places that do not overlap.
class Canvas {
 public:
  Canvas(int width, int height, Color ground);

  void blend(int x, int y, Color color, double opacity = 1);
  void fill(Box box, Color color, double opacity = 1);
  /// Characters outside ASCII are drawn as "?".
  void write(int x, int baseline, std::string_view text, const TextStyle& style);

  Image finish() && { return std::move(image_); }

 private:
  Image image_;
};

}  // namespace uisfx::analysis
