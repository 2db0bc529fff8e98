#include <uisfx/platform/files.hpp>
#include <uisfx/synth/render.hpp>

#include "banks.hpp"

using namespace uisfx;
using namespace uisfx::test;

namespace {

const std::vector<recipe::Pack>& builtInPacks() {
  static const std::vector<recipe::Pack> packs = [] {
    const recipe::Compiler compiler({"no-folder", sourceDir() / "packs"});
    std::vector<recipe::Pack> all;
    for (const recipe::PackFile& file : compiler.list()) all.push_back(compiler.compile(file.name));
    return all;
  }();
  return packs;
}

}  // namespace

TEST_CASE("The built-in packs' banks give all 984 golden hashes") {
  int sounds = 0;
  for (const recipe::Pack& pack : builtInPacks()) {
    const bank::Bank bank = roundTrip(pack);
    const std::string golden = readFile(sourceDir() / "golden" / (pack.name + ".json"), 1 << 20);
    for (std::size_t cue = 0; cue < bank.takes.size(); ++cue) {
      int take = 0;
      for (const Audio& audio : bank::synthesizeCue(bank, cue, 48000)) {
        const std::string start =
            R"({"cue": ")" + bank.info.cues[cue].name + R"(", "take": )" + std::to_string(++take);
        const std::size_t at = golden.find(start);
        REQUIRE(at != std::string::npos);
        CHECK_THAT(golden.substr(at, golden.find('\n', at) - at),
                   ContainsSubstring(hashOfSamples(audio)));
        ++sounds;
      }
    }
  }
  CHECK(sounds == 984);
}

TEST_CASE("A bank gives its recipe's samples at any rate") {
  std::size_t cue = 0;
  for (const recipe::Pack& pack : builtInPacks()) {
    const bank::Bank bank = orThrow(bank::readBank(bytesOf(pack)));
    for (const int rate : {8000, 22050, 44100, 192000}) {
      cue = (cue + 17) % pack.cues.size();
      std::vector<Audio> expected;
      for (const synth::Sound& take : synth::renderTakes(pack.cues[cue].takes, {rate})) {
        expected.push_back(toAudio(take.pcm));
      }
      CAPTURE(pack.name, cue, rate);
      CHECK((bank::synthesizeCue(bank, cue, rate) == expected));
    }
    CHECK(bank::synthesizeCue(bank, 0, 7999).empty());
    CHECK(bank::synthesizeCue(bank, pack.cues.size(), 48000).empty());
  }
}

TEST_CASE("Each built-in bank is at most 5 kB gzipped") {
  const Sandbox sandbox;
  for (const recipe::Pack& pack : builtInPacks()) {
    sandbox.write("bank", textOf(bytesOf(pack)));
    const std::size_t size = sandbox.run("gzip <bank").out.size();
    CAPTURE(pack.name);
    CHECK(size > 1000);
    CHECK(size <= 5000);
  }
}

TEST_CASE("A bank that is read and written again has the same bytes") {
  for (const recipe::Pack& pack : builtInPacks()) {
    const BankBytes bytes = bytesOf(pack);
    CHECK((bytesOf(orThrow(bank::readBank(bytes))) == bytes));
  }
}
