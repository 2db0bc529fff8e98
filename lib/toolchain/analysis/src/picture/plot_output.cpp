#include <uisfx/analysis/plot_output.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/platform/files.hpp>

#include "picture/panels.hpp"

#include <png.h>

#include <algorithm>
#include <vector>

namespace uisfx::analysis {
namespace {

constexpr std::size_t kLargestPlot = std::size_t{1} << 28;

/// 8-bit RGB, one sRGB chunk, then the pixels: how libpng's simplified writer starts a file.
bool startsAsEncoded(std::string_view png) {
  using namespace std::string_view_literals;
  return png.size() > 54 && png.starts_with("\x89PNG") && png.substr(24, 5) == "\x08\x02\0\0\0"sv &&
         png.substr(37, 4) == "sRGB" && png.substr(50, 4) == "IDAT";
}

/// A plot's top row is bare ground.
bool isPlot(std::string_view png) {
  png_image header{.version = PNG_IMAGE_VERSION};
  if (!startsAsEncoded(png) || !png_image_begin_read_from_memory(&header, png.data(), png.size())) {
    return false;
  }
  const std::size_t pixels = std::size_t{header.width} * header.height;
  if (pixels > kLargestPlot / 3) {
    png_image_free(&header);
    return false;
  }
  Image image{static_cast<int>(header.width), static_cast<int>(header.height),
              std::vector<std::uint8_t>(3 * pixels)};
  header.format = PNG_FORMAT_RGB;
  if (!png_image_finish_read(&header, nullptr, image.rgb.data(), 0, nullptr)) return false;
  const Image ground = Canvas(image.width, 1, kGround).finish();
  return std::equal(ground.rgb.begin(), ground.rgb.end(), image.rgb.begin());
}

}  // namespace

std::string whyNotPng(const std::string& name) {
  const std::string extension = std::filesystem::path(name).extension().string();
  if (isStream(name) || document::lowerCase(extension) == ".png") return "";
  return "'" + name + "' does not end in .png";
}

OutputKind plotOutput() { return {"a plot of uisfx-recipe", isPlot, kLargestPlot}; }

}  // namespace uisfx::analysis
