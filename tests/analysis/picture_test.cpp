#include <uisfx/analysis/picture.hpp>

#include "recipes.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <set>

namespace uisfx::test {
namespace {

/// Red, which the hottest colours have and the waveform lacks.
int heatAt(const analysis::Image& image, int x, int y) {
  const std::uint8_t* pixel = &image.rgb[3 * (static_cast<std::size_t>(y) * image.width + x)];
  return pixel[0] > 240 ? pixel[1] : 0;
}

int hottestRow(const analysis::Image& image, int x) {
  int hottest = 0;
  for (int y = 0; y < image.height; ++y) {
    if (heatAt(image, x, y) > heatAt(image, x, hottest)) hottest = y;
  }
  return hottest;
}

}  // namespace

TEST_CASE("a spectrogram puts time across and octaves evenly up") {
  const Audio steps = audioOf(
      0.9,
      {[](double time) { return 0.5 * sineAt(250 << (2 * static_cast<int>(time / 0.3)), time); }});
  const analysis::Image image = analysis::plotSound(steps, {});
  const int low = hottestRow(image, image.width / 5);
  const int middle = hottestRow(image, image.width / 2);
  const int high = hottestRow(image, image.width * 4 / 5);
  CHECK(low - middle > 80);
  CHECK_THAT(middle - high, WithinAbs(low - middle, 3));
}

TEST_CASE("a click in a long sound does not fall between two columns") {
  const int frame = GENERATE(1'000'000, 1'001'700, 1'003'400);
  Audio audio{48000, {std::vector<float>(48000 * 40)}};
  audio.channels[0][frame] = 1;
  const analysis::Image image = analysis::plotSound(audio, {.width = 400, .height = 200});
  int hot = 0;
  for (int x = 100; x < 300; ++x) hot += hottestRow(image, x) > 0 ? 1 : 0;
  CHECK(hot > 0);
}

TEST_CASE("a PNG decodes to the same pixels") {
  const Sandbox sandbox;
  const analysis::Image image =
      analysis::plotSound(audioOf(0.05, {[](double time) { return sineAt(900, time); }}),
                          {"title", "caption", 401, 233});
  sandbox.write("plot.png", analysis::encodePng(image));
  const Finished decoded = sandbox.run("ffmpeg -v error -i plot.png -f rawvideo -pix_fmt rgb24 -");
  CHECK((decoded.out == std::string(image.rgb.begin(), image.rgb.end())));
}

TEST_CASE("every printable character has a shape of its own") {
  std::set<std::size_t> shapes;
  const Audio silence{48000, {{0}}};
  for (char letter = ' '; letter <= '~'; ++letter) {
    const auto rgb = analysis::plotSound(silence, {{letter}, "", 170, 120}).rgb;
    shapes.insert(std::hash<std::string>{}({rgb.begin(), rgb.end()}));
  }
  CHECK(shapes.size() == 95);
}

TEST_CASE("silence, single frames, extreme rates and overlong text are drawn") {
  const int rate = GENERATE(8000, 192000);
  const int frames = GENERATE(0, 1, 500);
  const std::string text(3000, 'W');
  const Pcm pcm{rate, 2, 16, std::vector<std::uint8_t>(std::size_t{4} * frames)};
  const analysis::Image plot = analysis::plotSound(toAudio(pcm), {text, "é" + text, 300, 200});
  CHECK(plot.rgb.size() == 3 * 300 * 200);
  CHECK(hottestRow(plot, 150) == 0);
  const analysis::SheetTile tile{text, pcm};
  CHECK(analysis::plotSheet(std::span(&tile, 1), {text, text}).height > 150);
  CHECK_THROWS_WITH(analysis::plotSound(toAudio(pcm), {.width = 50}), ContainsSubstring("small"));
}

}  // namespace uisfx::test
