// Opens two outputs, ends one, and waits for a line on stdin.
#include <uisfx/device/output.hpp>

#include <cstdlib>
#include <iostream>

int main() try {
  const uisfx::device::Output kept;
  { const uisfx::device::Output ended; }
  std::cerr << "one left" << std::endl;
  std::cin.get();
  kept.check();
  return std::getenv("JACK_NO_START_SERVER") == nullptr ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
