#include <algorithm>

#include "engine/storm.hpp"
#include "support/catch.hpp"

namespace uisfx::engine {
using namespace uisfx::test;

TEST_CASE("what is foreseen is what a mixer that never looks ahead or skips renders") {
  const std::uint64_t seed = GENERATE(1, 2, 3, 4, 5, 6);
  Engine plain;
  Engine ahead;
  Storm plainStorm(plain, seed);
  Storm aheadStorm(ahead, seed);
  Random random(seed);
  int silences = 0;
  for (int request = 0; request < 150; ++request) {
    const std::uint64_t strike = random.next();
    plainStorm.strike(strike);
    aheadStorm.strike(strike);
    if (request % 25 == 24) {
      plain.stopAll();
      ahead.stopAll();
    }
    const std::size_t frames = random.below(request % 25 == 24 ? 30'000 : 1500);
    std::vector<float> wanted(2 * frames);
    plain.mixer().render(wanted);

    const Frame begin = ahead.mixer().position();
    const Outlook outlook = ahead.mixer().outlook();
    std::vector<float> left(frames + 2000);
    std::vector<float> right(left.size());
    ahead.mixer().foresee(left, right);
    ahead.mixer().skip(static_cast<Frame>(frames));
    bool same = true;
    bool quietWhereForetold = true;
    for (std::size_t i = 0; i < frames; ++i) {
      same &= left[i] == wanted[2 * i] && right[i] == wanted[2 * i + 1];
      const Frame frame = begin + static_cast<Frame>(i);
      if (frame >= outlook.from && frame < outlook.until) continue;
      quietWhereForetold &= left[i] == 0 && right[i] == 0;
      ++silences;
    }
    REQUIRE(same);
    REQUIRE(quietWhereForetold);
    REQUIRE(ahead.duckGain("x") == plain.duckGain("x"));
  }
  CHECK(silences > 0);
}

}  // namespace uisfx::engine
