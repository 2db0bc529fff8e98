#include "banks.hpp"
#include "sealing.hpp"

using namespace uisfx;
using namespace uisfx::test;

TEST_CASE("A bank of version 1 keeps its samples") {
  const std::string folder = GENERATE("bank-1", "bank-2");
  const bank::Bank bank = orThrow(bank::readBank(storedSampleBank(folder)));
  std::string hashes;
  for (std::size_t cue = 0; cue < bank.takes.size(); ++cue) {
    for (const Audio& take : bank::synthesizeCue(bank, cue, 48000)) {
      hashes += bank.info.cues[cue].name + " " + hashOfSamples(take) + "\n";
    }
  }
  CHECK(hashes == readFile(sourceDir() / "tests/data" / folder / "samples.txt", 1 << 20));
}

TEST_CASE("A bank of version 1 keeps its rules, and their defaults") {
  const engine::PackInfo info = orThrow(bank::readBank(storedSampleBank())).info;
  CHECK(info.name == "sample");
  REQUIRE(info.cues.size() == 4);
  CHECK((info.cues[0].category == "input" && !info.cues[0].loop && info.cues[1].loop));
  CHECK(info.cues[0].rules == CueRules{{0.06},
                                       Retrigger::Overlap,
                                       VoiceLimit{2, WhenFull::FadeOldest},
                                       -3,
                                       DistanceRange{2, 20, Rolloff::Logarithmic}});
  CHECK(info.cues[1].rules ==
        CueRules{{0}, Retrigger::Restart, VoiceLimit{1, WhenFull::DiscardNew}, 0});
  CHECK(info.cues[2].rules.retrigger == Retrigger::Ignore);
  CHECK(
      info.cues[3].rules ==
      CueRules{
          {0}, {}, VoiceLimit{1, WhenFull::StopOldest}, 0, DistanceRange{1, 100, Rolloff::Linear}});
  const std::vector<Duck> ducks{{"quiet", {-9}, {0.02}, {1}}, {"general", {-12}, {0.03}, {0.3}}};
  const MixRules mix{{{"input", {VoiceLimit{4, WhenFull::StopOldest}, {0.05}, "quiet"}},
                      {"general", {{}, {0.1}, ""}}},
                     {{"quiet", {{-6}, false, true, {"general", "master"}, {}}},
                      {"music", {{0}, true, false, {"master"}, ducks}},
                      {"general", {{0}, false, false, {"master"}, {}}},
                      {"master", {{0}, false, false, {}, {}}}}};
  CHECK(info.mix == mix);
}

TEST_CASE("A recipe gives the same bytes on every machine") {
  const std::string folder = GENERATE("bank-1", "bank-2");
  const recipe::Pack pack =
      recipe::Compiler().compile(sourceDir() / "tests/data" / folder / "sample.yaml");
  roundTrip(pack);
  // The header names the synthesizer's revision, which may rise.
  CHECK((textOf(bytesOf(pack)).substr(kBankHeaderSize) ==
         textOf(storedSampleBank(folder)).substr(kBankHeaderSize)));
}
