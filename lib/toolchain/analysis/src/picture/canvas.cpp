#include "picture/canvas.hpp"

#include <uisfx/core/error.hpp>

#include "picture/font.hpp"

#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace uisfx::analysis {
namespace {

std::vector<const Glyph*> glyphsOf(std::string_view text) {
  std::vector<const Glyph*> glyphs;
  for (const char letter : text) {
    const bool continuesCharacter = (letter & 0xC0) == 0x80;
    if (continuesCharacter) continue;
    const Glyph* glyph = glyphOf(letter == '\n' ? ' ' : letter);
    glyphs.push_back(glyph != nullptr ? glyph : glyphOf('?'));
  }
  return glyphs;
}

/// Scales glyphs so that their stems, baseline, x-height and cap height land on pixel centres.
struct Pen {
  double unit;
  double radius;

  explicit Pen(const TextStyle& style)
      : unit(style.capHeight / kCapHeight), radius(std::max(0.6, 0.8 * unit * style.weight)) {}

  double widthOf(const Glyph& glyph) const { return std::round(glyph.width * unit); }
  int gap() const { return static_cast<int>(std::lround(2 * radius + 2.3 * unit)); }
  int advance(const Glyph& glyph) const { return static_cast<int>(widthOf(glyph)) + gap(); }

  Point toPixels(const Glyph& glyph, Point point) const {
    const double xHeight = std::round(kXHeight * unit);
    const double rise = point.y <= kXHeight
                            ? point.y / kXHeight * xHeight
                            : std::lerp(xHeight, std::round(kCapHeight * unit),
                                        (point.y - kXHeight) / (kCapHeight - kXHeight));
    return {glyph.width > 0 ? point.x / glyph.width * widthOf(glyph) : 0, -rise};
  }
};

double distanceToSegment(Point point, Point from, Point to) {
  const Point along{to.x - from.x, to.y - from.y};
  const Point offset{point.x - from.x, point.y - from.y};
  const double share = std::clamp(
      (offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y + 1e-12),
      0.0, 1.0);
  const Point apart{offset.x - share * along.x, offset.y - share * along.y};
  return std::sqrt(apart.x * apart.x + apart.y * apart.y);
}

/// Ink is the most that any one segment leaves, so joints are no darker than lines.
void drawGlyph(Canvas& canvas, int x, int baseline, const Glyph& glyph, const Pen& pen,
               Color color) {
  const int margin = static_cast<int>(pen.radius + 2);
  const int size = static_cast<int>(24 * pen.unit) + 2 * margin + 2;
  const Point origin{1.0 * margin, std::round(17 * pen.unit) + margin};
  std::vector<double> ink(static_cast<std::size_t>(size) * size);
  const auto pixelsNear = [&](double a, double b) {
    return std::pair{std::max(0, static_cast<int>(std::min(a, b)) - margin),
                     std::min(size - 1, static_cast<int>(std::max(a, b)) + margin)};
  };
  for (const auto& stroke : glyph.strokes) {
    for (std::size_t i = 1; i < stroke.size(); ++i) {
      const Point from = pen.toPixels(glyph, stroke[i - 1]);
      const Point to = pen.toPixels(glyph, stroke[i]);
      const auto [left, right] = pixelsNear(origin.x + from.x, origin.x + to.x);
      const auto [top, bottom] = pixelsNear(origin.y + from.y, origin.y + to.y);
      for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
          const double away = distanceToSegment({column - origin.x, row - origin.y}, from, to);
          double& pixel = ink[row * size + column];
          pixel = std::max(pixel, std::min(1.0, pen.radius + 0.5 - away));
        }
      }
    }
  }
  for (int i = 0; i < size * size; ++i) {
    if (ink[i] <= 0) continue;
    canvas.blend(x + i % size - margin, baseline + i / size - static_cast<int>(origin.y), color,
                 ink[i]);
  }
}

}  // namespace

Color mix(Color from, Color to, double share) {
  const auto channel = [weight = static_cast<int>(share * 256)](int a, int b) {
    return static_cast<std::uint8_t>((a * (256 - weight) + b * weight + 128) / 256);
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

int textWidth(std::string_view text, const TextStyle& style) {
  const Pen pen(style);
  int width = -pen.gap();
  for (const Glyph* glyph : glyphsOf(text)) width += pen.advance(*glyph);
  return std::max(0, width);
}

std::string fitText(std::string_view text, const TextStyle& style, int width) {
  if (textWidth(text, style) <= width) return std::string(text);
  std::string kept(text.substr(0, static_cast<std::size_t>(std::max(0, width))));
  while (!kept.empty() && textWidth(kept + "...", style) > width) kept.pop_back();
  return kept + "...";
}

Canvas::Canvas(int width, int height, Color ground)
    : image_{width, height, std::vector<std::uint8_t>(std::size_t{3} * width * height)} {
  fill({0, 0, width, height}, ground);
}

void Canvas::blend(int x, int y, Color color, double opacity) {
  if (x < 0 || y < 0 || x >= image_.width || y >= image_.height) return;
  std::uint8_t* pixel = &image_.rgb[3 * (static_cast<std::size_t>(y) * image_.width + x)];
  if (opacity < 1) color = mix({pixel[0], pixel[1], pixel[2]}, color, opacity);
  pixel[0] = color.red;
  pixel[1] = color.green;
  pixel[2] = color.blue;
}

void Canvas::fill(Box box, Color color, double opacity) {
  for (int y = box.top; y < box.bottom(); ++y) {
    for (int x = box.left; x < box.right(); ++x) blend(x, y, color, opacity);
  }
}

void Canvas::write(int x, int baseline, std::string_view text, const TextStyle& style) {
  if (style.align != Align::Left) {
    x -= textWidth(text, style) / (style.align == Align::Centre ? 2 : 1);
  }
  const Pen pen(style);
  for (const Glyph* glyph : glyphsOf(text)) {
    drawGlyph(*this, x, baseline, *glyph, pen, style.color);
    x += pen.advance(*glyph);
  }
}

std::string encodePng(const Image& image) {
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  header.width = static_cast<png_uint_32>(image.width);
  header.height = static_cast<png_uint_32>(image.height);
  header.format = PNG_FORMAT_RGB;
  header.flags = PNG_IMAGE_FLAG_FAST;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
  std::string bytes(size, '\0');
  if (!png_image_write_to_memory(&header, bytes.data(), &size, 0, image.rgb.data(), 0, nullptr)) {
    throw Error(fmt::format("cannot encode a PNG: {}", static_cast<const char*>(header.message)));
  }
  bytes.resize(size);
  bytes.shrink_to_fit();
  return bytes;
}

}  // namespace uisfx::analysis
