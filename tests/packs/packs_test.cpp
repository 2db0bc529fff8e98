// What the built-in packs promise beyond what the linter checks: each cue keeps its meaning.
#include <uisfx/platform/files.hpp>
#include <uisfx/recipe/compiler.hpp>
#include <uisfx/synth/render.hpp>

#include <sstream>

#include "support/catch.hpp"
#include "support/shell.hpp"
#include "support/signals.hpp"

using namespace uisfx;

namespace {

const std::vector<recipe::Pack>& builtInPacks() {
  static const auto kPacks = [] {
    const recipe::Compiler compiler({test::sourceDir() / "packs", test::sourceDir() / "packs"});
    std::vector<recipe::Pack> packs;
    for (const auto& file : compiler.list()) packs.push_back(compiler.compile(file.name));
    return packs;
  }();
  REQUIRE(kPacks.size() == 12);
  return kPacks;
}

std::vector<float> heard(const recipe::Cue& cue) {
  return toAudio(synth::renderTakes({cue.takes.data(), 1}, {.channels = 1})[0].pcm).channels[0];
}

/// The pitch of the stretch that holds the last tenth of a sound's energy.
double closingPitch(const recipe::Cue& cue) {
  std::vector<float> sound = heard(cue);
  std::vector<double> energy{0};
  for (const double x : sound) energy.push_back(energy.back() + x * x);
  // A falling tilt keeps hiss and harmonics from adding zero crossings.
  for (std::size_t i = 1; i < sound.size(); ++i) sound[i] += 0.95F * sound[i - 1];
  const auto frameOf = [&](double share) {
    return std::ranges::lower_bound(energy, share * energy.back()) - energy.begin();
  };
  return test::pitchOf({sound.begin() + frameOf(0.9), sound.begin() + frameOf(0.999)});
}

/// How many frames hold all but a thousandth of a sound's energy.
double bodyOf(const recipe::Cue& cue) {
  const std::vector<float> sound = heard(cue);
  double left =
      std::pow(10, test::rmsLevel(sound) / 10) * static_cast<double>(sound.size()) * 0.999;
  double frames = 0;
  for (auto x = sound.begin(); left > 0; ++x, ++frames) left -= *x * *x;
  return frames;
}

bool hasTag(const recipe::Cue& cue, const std::string& tag) {
  return std::ranges::find(cue.tags, tag) != cue.tags.end();
}

}  // namespace

TEST_CASE("every pack has the 78 cues as they are listed") {
  for (const recipe::Pack& pack : builtInPacks()) {
    CHECK(pack.warnings.empty());
    std::ostringstream table;
    table << "cue,category,kind,level,opposite,cooldown_ms,meaning\n";
    for (const recipe::Cue& cue : pack.cues) {
      table << cue.name << ',' << cue.category << ',' << (cue.isLoop() ? "loop" : "one-shot") << ','
            << cue.level << ',' << cue.opposite << ',' << cue.rules.cooldown.value * 1000 << ','
            << cue.about << '\n';
    }
    REQUIRE(table.str() == readFile(test::sourceDir() / "tests/data/cues.csv", 1 << 20));
  }
}

TEST_CASE("on ends higher than off, and success than error, in every pack") {
  const auto rising = GENERATE(as<std::string>(), "release", "select", "toggle-on", "check", "open",
                               "forward", "expand", "redo", "send", "start", "play", "skip-next",
                               "connect", "unlock", "wake", "add-to-cart", "success");
  for (const recipe::Pack& pack : builtInPacks()) {
    const std::string falling = rising == "success" ? "error" : pack.at(rising).opposite;
    CAPTURE(pack.name, rising);
    CHECK(closingPitch(pack.at(rising)) > closingPitch(pack.at(falling)));
  }
}

TEST_CASE("frequent cues are dry and over within 200 ms, even in the spacious packs") {
  for (const recipe::Pack& pack : builtInPacks()) {
    for (const recipe::Cue& cue : pack.cues) {
      CAPTURE(pack.name, cue.name);
      if (!hasTag(cue, "frequent")) continue;
      CHECK(bodyOf(cue) < 0.2 * 48000);
      for (const synth::Effect& effect : cue.takes.front().effects) {
        CHECK_FALSE(std::holds_alternative<synth::Reverb>(effect));
        CHECK_FALSE(std::holds_alternative<synth::Delay>(effect));
      }
    }
  }
}

TEST_CASE("a loop has one length in all packs") {
  for (const recipe::Cue& cue : builtInPacks().front().cues) {
    if (!cue.isLoop()) continue;
    const std::size_t frames = heard(cue).size();
    for (const recipe::Pack& pack : builtInPacks())
      CHECK(heard(pack.at(cue.name)).size() == frames);
  }
}

TEST_CASE("every take of typing is different, and short") {
  for (const recipe::Pack& pack : builtInPacks()) {
    const auto takes = synth::renderTakes(pack.at("typing").takes, {});
    CAPTURE(pack.name);
    REQUIRE(takes.size() >= 4);
    for (const synth::Sound& take : takes) {
      CHECK(std::ranges::count(takes, take.pcm, &synth::Sound::pcm) == 1);
      CHECK(take.pcm.seconds() < 0.1);
    }
  }
}
