#include <uisfx/codec/decode.hpp>
#include <uisfx/codec/encode.hpp>

#include <array>
#include <string>

#include "code_blocks.hpp"
#include "hearing.hpp"

using namespace uisfx;
using namespace uisfx::test;

namespace {

/// What is meant for speakers goes to a file, and the interactive player plays one cue.
std::string withoutSpeakers(const std::string& command) {
  if (!command.starts_with("uisfx-preview")) return command;
  const std::size_t watch = command.find("--watch");
  return command.substr(0, watch) + (watch == std::string::npos ? "" : "success") +
         " --out listen.wav";
}

/// Twenty files as an old app might have them: loosely named, at 44.1 kHz, and starting late.
void writeOldSounds(const Sandbox& sandbox) {
  const recipe::Pack source = compileText("extends: mechanical");
  const auto write = [&](const std::string& name, const synth::Sound& sound) {
    Audio audio = toAudio(sound.pcm);
    for (auto& channel : audio.channels) channel.insert(channel.begin(), 3000, 0);
    sandbox.write("old-sounds/" + name + ".wav", codec::encodeFloatWav(audio));
  };
  const auto keys = synth::renderTakes(source.at("typing").takes, {44100});
  for (std::size_t take = 0; take < 4; ++take)
    write("typing_0" + std::to_string(take + 1), keys.at(take));
  for (const auto& [name, cue] : {std::pair{"Toggle On", "toggle-on"},
                                  {"Toggle Off", "toggle-off"},
                                  {"press", "press"},
                                  {"release", "release"},
                                  {"doubleClick", "double-click"},
                                  {"Lock", "lock"},
                                  {"Unlock", "unlock"},
                                  {"delete", "delete"},
                                  {"check", "check"},
                                  {"snap", "snap"},
                                  {"copy", "copy"},
                                  {"paste", "paste"},
                                  {"till", "purchase"},
                                  {"Door Buzzer", "blocked"},
                                  {"ratchet", "seek"},
                                  {"drawer", "open"}}) {
    write(name, synth::renderTakes(source.at(cue).takes, {44100}).front());
  }
}

void followTutorial(const Sandbox& sandbox) {
  const std::string identity =
      "export GIT_CONFIG_GLOBAL=/dev/null GIT_{AUTHOR,COMMITTER}_{NAME,EMAIL}=test\n";
  for (const CodeBlock& block : codeBlocksOf("tutorial.md")) {
    if (block.language == "yaml") {
      const std::string file = block.lines.at(0).substr(2);
      sandbox.write(file, (sandbox.exists(file) ? sandbox.read(file) : "") + block.text());
      continue;
    }
    for (const std::string& command : block.lines) {
      const Finished run = sandbox.run(identity + withoutSpeakers(command));
      CAPTURE(command, run.out, run.err);
      REQUIRE(run.status == (command.ends_with("# exits with 1") ? 1 : 0));
      CHECK_THAT(run.err, !ContainsSubstring("warning:"));
    }
  }
}

/// F4, A4, C5 and G5 each arrive on their own sixteenth at 120bpm, and no neighbour is louder.
void checkLogo(Signal welcome) {
  const std::array notes{65, 69, 72, 79};
  for (std::size_t at = 0; at < notes.size(); ++at) {
    const auto level = [&](int note, double sixteenth) {
      return levelAt(between(welcome, 0.125 * sixteenth, 0.125 * (sixteenth + 1)), hertzOf(note));
    };
    const auto now = static_cast<double>(at);
    CAPTURE(at);
    for (const int other : {-1, 1})
      CHECK(level(notes[at], now) > level(notes[at] + other, now) + 3);
    if (at > 0) CHECK(level(notes[at], now) > level(notes[at], now - 1) + 30);
  }
}

}  // namespace

TEST_CASE("The tutorial works from top to bottom, and meets its brief") {
  const Sandbox sandbox;
  writeOldSounds(sandbox);
  followTutorial(sandbox);

  for (const std::string direction : {"wood", "felt", "crystal"}) {
    CAPTURE(direction);
    const recipe::Pack pack = compileFile(sandbox, direction);
    CHECK(pack.key == "F");
    CHECK(pack.cues.size() == 78 + 5 + 4);
    CHECK(pack.at("typing").takes.size() == 4);
    CHECK(instrumentsOf(pack.at("info")) == "kalimba");
    checkLogo(samplesOf(pack.at("welcome")));
  }
  const auto shipped = [&](const std::string& file) {
    return toAudio(codec::readPcm(sandbox.path() / "dist" / file)).channels.at(0);
  };
  checkLogo(shipped("wood/welcome.wav"));
  CHECK(shipped("wood/tracking.wav").size() == 96'000);
  for (const std::string file : {"welcome.wav", "toggle-on.wav", "door-buzzer.wav", "error.wav"}) {
    const double ratio = peakOf(shipped("wood-night/" + file)) / peakOf(shipped("wood/" + file));
    CHECK(std::abs(decibels(ratio) + 10) < 0.05);
  }
  CHECK_THAT(sandbox.read("order-placed.png").substr(0, 4), ContainsSubstring("PNG"));
  CHECK_THAT(sandbox.read("changes.html"), ContainsSubstring("success"));
  CHECK(sandbox.run("uisfx-golden check && uisfx-render --check && uisfx-recipe lint").status == 0);
}
