#include "recipes.hpp"

using namespace uisfx;
using namespace uisfx::test;

namespace {

std::string packWithBuses(const std::string& buses) {
  return kBare + "cues: {ping: {category: alerts, notes: [{}]}}\nbuses:\n  " + buses + "\n";
}

}  // namespace

TEST_CASE("A bus is ducked by one bus or a list, and need not be fed") {
  const recipe::Pack one = compileText(packWithBuses("music: {duck: {by: alerts}}"));
  CHECK(one.mix.buses.at("music").ducks == std::vector<Duck>{{"alerts", {-12}, {0.03}, {0.3}}});
  CHECK(one.warnings.empty());

  const recipe::Pack two = compileText(packWithBuses(
      "music: {duck: [{by: alerts, gain: -6dB, attack: 15ms, release: 10s}, {by: master}]}"));
  CHECK(two.mix.buses.at("music").ducks ==
        std::vector<Duck>{{"alerts", {-6}, {0.015}, {10}}, {"master"}});
}

TEST_CASE("A child replaces or clears its parent's ducks") {
  const Sandbox sandbox;
  sandbox.write("packs/parent.yaml", packWithBuses("music: {duck: {by: alerts, gain: -3dB}}"));
  const auto ducksOf = [&](const std::string& music) {
    sandbox.write("packs/child.yaml", "extends: parent\nbuses: {music: " + music + "}");
    return compileFile(sandbox, "child").mix.buses.at("music").ducks;
  };
  CHECK(ducksOf("{gain: -1dB}") == std::vector<Duck>{{"alerts", {-3}}});
  CHECK(ducksOf("{duck: {by: alerts}}") == std::vector<Duck>{{"alerts"}});
  CHECK(ducksOf("{duck: []}").empty());
}

TEST_CASE("A wrong duck gets one error, at its cause") {
  const auto problem = [](const std::string& duck) {
    return onlyProblem(tryText(packWithBuses("music: {duck: " + duck + "}")));
  };
  CHECK_THAT(problem("{by: alert}"), ContainsSubstring(":7:22: error: unknown bus 'alert'") &&
                                         ContainsSubstring("did you mean 'alerts'"));
  CHECK_THAT(problem("[{by: alerts}, {by: music}]"),
             ContainsSubstring(":7:37: error: the bus 'music' cannot duck itself"));
  CHECK_THAT(problem("{gain: -3dB}"), ContainsSubstring("needs `by`"));
  CHECK_THAT(problem("{by: Alerts}"), ContainsSubstring("Alerts"));
  CHECK_THAT(problem("{by: alerts, gain: 12dB}"), ContainsSubstring("0dB"));
  CHECK_THAT(problem("{by: alerts, attack: 14ms}"), ContainsSubstring("15ms"));
  CHECK_THAT(problem("[" + repeated("{by: alerts}, ", 9) + "]"), ContainsSubstring("limit of 8"));
}
