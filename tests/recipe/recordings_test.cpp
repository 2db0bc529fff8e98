#include <uisfx/codec/encode.hpp>
#include <uisfx/core/random.hpp>
#include <uisfx/synth/recording.hpp>

#include <algorithm>

#include "recipes.hpp"
#include "support/signals.hpp"

using namespace uisfx;
using namespace uisfx::test;

namespace {

const synth::Sample& samplePlayedBy(const recipe::Pack& pack, std::string_view cue) {
  return std::get<synth::Sample>(pack.at(cue).takes[0].parts[0].instrument->layers[0].source);
}

/// A cue and an instrument for each `sample`, named a, b and so on.
std::string packOfSamples(const std::vector<std::string>& samples) {
  std::string instruments = "catalog: none\ninstruments:\n";
  std::string cues = "cues:\n";
  std::string name = "a";
  for (const std::string& sample : samples) {
    instruments.append("  " + name).append(": {layers: [sample: {" + sample + "}]}\n");
    cues.append("  " + name).append(": {instrument: " + name + ", notes: [{}]}\n");
    ++name[0];
  }
  return instruments + cues;
}

}  // namespace

TEST_CASE("Only a one-shot with no start skips the noise before a hit") {
  const Sandbox sandbox;
  Random random(1);
  std::vector<float> samples = sine(900, 16000);
  std::generate_n(samples.begin(), 12000, [&] { return random.between(-0.005, 0.005); });
  sandbox.write("late.wav", codec::encodeFloatWav({48000, {samples}}));
  sandbox.write("p.yaml", packOfSamples({"file: late.wav", "file: late.wav, start: 0s"}) +
                              "  again: {like: a, loop: 1s}\n");
  const recipe::Pack pack = compileFile(sandbox, "p.yaml");
  CHECK(synth::excerptOf(samplePlayedBy(pack, "a")).frames() == 4000 + 96);
  CHECK(synth::excerptOf(samplePlayedBy(pack, "b")).frames() == 16000);
  CHECK(synth::excerptOf(samplePlayedBy(pack, "again")).frames() == 16000);
}

TEST_CASE("A long recording costs only its cuts, and an edit only the cuts that it touches") {
  const Sandbox sandbox;
  Audio recording{8000, {sine(333.3, std::size_t{8000} * 40, 8000)}};
  sandbox.write("long.wav", codec::encodeFloatWav(recording));
  sandbox.write("p.yaml", packOfSamples({"file: long.wav, start: 5s, end: 5.5s",
                                         "file: long.wav, start: 39s"}));
  const recipe::Pack before = compileFile(sandbox, "p.yaml");
  const auto from = recording.channels[0].begin() + 40000;
  CHECK((samplePlayedBy(before, "a").audio->channels[0] == std::vector(from, from + 4000)));
  CHECK(samplePlayedBy(before, "b").audio->frames() == 8000);

  recording.channels[0].back() = 0.75;
  sandbox.write("long.wav", codec::encodeFloatWav(recording));
  const recipe::Pack after = compileFile(sandbox, "p.yaml");
  CHECK(samplePlayedBy(after, "a").audio == samplePlayedBy(before, "a").audio);
  CHECK(samplePlayedBy(after, "b").audio->channels[0].back() == 0.75);
  CHECK((after.at("b").takes != before.at("b").takes));

  // Cuts that overlap share one copy, and still equal the same cut on its own.
  sandbox.write("p.yaml",
                packOfSamples({"file: long.wav, start: 5s, end: 5.5s", "file: long.wav, start: 1s",
                               "file: long.wav, start: 2s"}));
  const recipe::Pack overlapping = compileFile(sandbox, "p.yaml");
  CHECK(samplePlayedBy(overlapping, "b").audio == samplePlayedBy(overlapping, "c").audio);
  CHECK((overlapping.at("a").takes == before.at("a").takes));

  sandbox.write("p.yaml", packOfSamples({"file: long.wav, start: 41s"}));
  CHECK_THAT(onlyProblem(tryFile(sandbox, "p.yaml")), ContainsSubstring("lasts 40s"));
}

TEST_CASE("Each take can be a recording of its own, and only further takes vary") {
  const Sandbox sandbox;
  sandbox.write("a.wav", codec::encodeFloatWav({48000, {sine(900, 4000)}}));
  sandbox.write("b.wav", codec::encodeFloatWav({48000, {sine(700, 5000)}}));
  const std::string start = packOfSamples({"file: a.wav", "file: b.wav"}) +
                            "  both: {take-instruments: [a, b], notes: [{}]}\n";
  sandbox.write("p.yaml",
                start + "  more: {like: both, takes: 4}\n  one: {like: both, instrument: a}\n");
  const recipe::Pack pack = compileFile(sandbox, "p.yaml");
  const auto framesOfTakes = [&](std::string_view cue) {
    std::vector<std::size_t> frames;
    for (const synth::Plan& take : pack.at(cue).takes) {
      frames.push_back(
          std::get<synth::Sample>(take.parts[0].instrument->layers[0].source).audio->frames());
    }
    return frames;
  };
  CHECK(framesOfTakes("both") == std::vector<std::size_t>{4000, 5000});
  CHECK(framesOfTakes("more") == std::vector<std::size_t>{4000, 5000, 4000, 5000});
  CHECK(framesOfTakes("one") == std::vector<std::size_t>{4000, 4000});
  CHECK((notesOf(pack.at("more"), 1) == notesOf(pack.at("more"), 0)));
  CHECK((notesOf(pack.at("more"), 2) != notesOf(pack.at("more"), 0)));

  sandbox.write("p.yaml", start + "  bad: {like: both, take-instruments: [a, c]}\n");
  CHECK_THAT(onlyProblem(tryFile(sandbox, "p.yaml")), ContainsSubstring("unknown instrument 'c'"));
}
