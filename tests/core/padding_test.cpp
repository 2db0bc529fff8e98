#include <uisfx/core/audio.hpp>

#include "support/catch.hpp"

namespace uisfx {
namespace {

TEST_CASE("a one-shot is padded with silence, and a loop with itself") {
  const std::vector sound{1, 2, 3};
  CHECK(padded(sound, 2, 1, false) == std::vector{0, 0, 1, 2, 3, 0});
  CHECK(padded(sound, 4, 5, true) == std::vector{3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2});
  CHECK(padded(std::vector<int>{}, 1, 1, true) == std::vector{0, 0});
}

TEST_CASE("any stretch of what is heard can be copied") {
  const std::vector sound{1, 2, 3};
  for (int first = -9; first < 9; ++first) {
    std::vector<int> once(5, -1);
    std::vector<int> looped(5, -1);
    copyHeard<int>(sound, first, false, once);
    copyHeard<int>(sound, first, true, looped);
    for (int at = first; at < first + 5; ++at) {
      CHECK(once[at - first] == (at >= 0 && at < 3 ? at + 1 : 0));
      CHECK(looped[at - first] == (at + 9) % 3 + 1);
    }
  }
}

}  // namespace
}  // namespace uisfx
