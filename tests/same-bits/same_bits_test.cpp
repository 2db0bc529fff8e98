#include <uisfx/dsp/simd.hpp>
#include <uisfx/golden/reports.hpp>
#include <uisfx/golden/suite.hpp>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace uisfx::test {
namespace {

/// Every pack, with cues that between them play each role, takes, stereo and a loop.
golden::Selection sampleOfThePacks() {
  return {.packsFolder = sourceDir() / "packs",
          .goldenFolder = sourceDir() / "golden",
          .cues = {"typing", "swipe", "delete", "drop", "long-press", "achievement", "error",
                   "scanning"}};
}

void expectGolden(const golden::Selection& selection) {
  const golden::Verdict verdict = golden::check(selection);
  INFO(golden::toMarkdown(verdict, ""));
  CHECK(verdict.passed());
}

}  // namespace

TEST_CASE("every SIMD target gives the golden hashes, and the same summaries") {
  const std::vector<std::string> targets = dsp::simdTargets();
  REQUIRE(targets.size() > 1);
  const Sandbox sandbox;
  for (const std::string& target : targets) {
    CAPTURE(target);
    REQUIRE(dsp::useSimdTarget(target));
    expectGolden(sampleOfThePacks());

    golden::update({{"minimal"}, sourceDir() / "packs", sandbox.path() / target}, {});
    CHECK(sandbox.run("cmp " + target + "/minimal.json \"$SOURCE\"/golden/minimal.json").status ==
          0);
  }
  REQUIRE(dsp::useSimdTarget(""));
}

TEST_CASE("any number of threads gives the golden hashes") {
  golden::Selection selection = sampleOfThePacks();
  selection.jobs = GENERATE(1, 2, 7);
  expectGolden(selection);
}

TEST_CASE("a cue alone in a process has the hash that it has with its pack") {
  const Sandbox sandbox;
  const std::string pack = GENERATE("glass", "organic", "dreamy");
  const std::string cue = GENERATE("typing", "refund");
  const Finished alone =
      sandbox.run("cd \"$SOURCE\" && uisfx-golden check --pack " + pack + " --cue " + cue);
  INFO(alone.out << alone.err);
  CHECK(alone.status == 0);
}

}  // namespace uisfx::test
