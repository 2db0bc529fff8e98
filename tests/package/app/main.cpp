// Plays a cue from a rendered pack and prints its peak. Usage: chime sounds/chime
#include <uisfx/loader/player.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <exception>
#include <iostream>

int main(int argc, char** argv) try {
  if (argc != 2) return 2;
  uisfx::loader::Player player;
  player.add(uisfx::loader::openFolder(argv[1]));
  if (!player.play("success").started()) return 1;

  // An app would call render() from its audio callback.
  std::array<float, 2 * 480> stereo{};
  float peak = 0;
  for (int block = 0; block < 200; ++block) {
    player.engine().mixer().render(stereo);
    for (const float sample : stereo) peak = std::max(peak, std::abs(sample));
  }
  std::cout << 20 * std::log10(peak) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
