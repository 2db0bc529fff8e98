#include <uisfx/codec/encode.hpp>
#include <uisfx/core/random.hpp>
#include <uisfx/core/rule_fields.hpp>
#include <uisfx/synth/fields.hpp>

#include <cmath>
#include <functional>

#include "banks.hpp"
#include "recipe/recipe_writer.hpp"
#include "support/signals.hpp"

using namespace uisfx;
using namespace uisfx::test;

/// Converts to anything, to count an aggregate's members.
struct AnyMember {
  template <class T>
  operator T() const;
};

namespace {

template <class Record, class... Members>
constexpr std::size_t membersOf() {
  if constexpr (requires { Record{Members{}..., AnyMember{}}; }) {
    return membersOf<Record, Members..., AnyMember>();
  }
  return sizeof...(Members);
}

/// Whether every member of every record that a T can hold is in its list of fields.
template <class T>
constexpr bool kListedWhole = true;
template <class T>
constexpr bool kListedWhole<std::vector<T>> = kListedWhole<T>;
template <class T>
constexpr bool kListedWhole<std::optional<T>> = kListedWhole<T>;
template <class T>
constexpr bool kListedWhole<Shared<T>> = kListedWhole<T>;
template <class T>
constexpr bool kListedWhole<std::map<std::string, T>> = kListedWhole<T>;
template <class... Kinds>
constexpr bool kListedWhole<std::variant<Kinds...>> = (kListedWhole<Kinds> && ...);
template <class... Owners, class... Types>
constexpr bool kListedWhole<const std::tuple<FieldOf<Owners, Types>...>> = (kListedWhole<Types> &&
                                                                            ...);
template <HasFields T>
constexpr bool kListedWhole<T> =
    membersOf<T>() == std::tuple_size_v<decltype(kFields<T>)>&& kListedWhole<decltype(kFields<T>)>;

static_assert(kListedWhole<synth::Plan> && kListedWhole<CueRules> && kListedWhole<MixRules>,
              "a member that is not in its list of fields would be left out of banks");

Audio recordingOf(int channels, std::size_t frames, const std::function<double(double)>& sampleAt) {
  Audio audio{48000};
  for (int side = 0; side < channels; ++side) {
    std::vector<float>& samples = audio.channels.emplace_back(frames);
    for (std::size_t at = 0; at < frames; ++at) {
      samples[at] = static_cast<float>(sampleAt(static_cast<double>(at)));
    }
  }
  return audio;
}

/// A pack whose one cue plays each of these `sample`s, which may name a.wav and b.wav.
recipe::Pack packPlaying(const Audio& audio,
                         const std::vector<std::string>& samples = {"file: a.wav, start: 0s"}) {
  const Sandbox sandbox;
  for (const char* name : {"packs/a.wav", "packs/b.wav"})
    sandbox.write(name, codec::encodeFloatWav(audio));
  std::string layers;
  for (const std::string& sample : samples) layers += "sample: {" + sample + "}, ";
  sandbox.write("packs/own.yaml",
                "catalog: none\ncues: {a: {notes: [{}], takes: 2}}\n"
                "instruments: {default: {layers: [" +
                    layers + "]}}");
  return compileFile(sandbox, "own");
}

}  // namespace

TEST_CASE("A recipe with every key comes back from its bank") {
  roundTrip(recipe::Compiler().compile(sourceDir() / "tests/fuzz/every-key.yaml"));
}

TEST_CASE("Random recipes at the table's extremes come back from their banks") {
  const Sandbox sandbox;
  sandbox.write("recording.wav", codec::encodeFloatWav({44100, {sine(3000, 8820, 44100)}}));
  const std::filesystem::path file = sandbox.path() / "random.yaml";
  int valid = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const std::string text = RecipeWriter(seed).pack();
    const auto result = recipe::Compiler({".", ".", {{file, text}}}).tryCompile(file);
    if (!result.pack) continue;
    CAPTURE(text);
    roundTrip(*result.pack);
    ++valid;
  }
  CHECK(valid > 100);
}

TEST_CASE("What rules and takes make of a note, past the ranges of YAML, fits a bank") {
  const std::string effects = "[" + repeated("drive: {}, ", 16) + "]";
  const recipe::Pack pack = compileText("catalog: none\neffects: " + effects + R"(
instruments:
  default:
    layers: [{noise: {}, follow: -2, transpose: 96st}, {noise: {}, follow: -2, transpose: -96st}]
arrange:
  - {when: {name: low}, gain: -120dB, transpose: -12st, ring: 0.1}
  - {when: {name: high}, gain: 12dB, transpose: 12st, ring: 10}
cues:
  low:
    notes: [{pitch: 8Hz, gain: -120dB, ring: 0.01, pan: -0}]
    takes: 32
    vary: {pitch: 12st, gain: 24dB, decay: 0.9}
    effects: )" + effects + R"(
  high: {like: low, notes: [{pitch: 24kHz, gain: 36dB, ring: 100}]}
  many: {notes: [{repeat: 10000, every: 1ms, length: 0s}, {repeat: 10000, every: 1ms, length: 0s}]}
)");
  roundTrip(pack);
  double highest = 0;
  for (const synth::Plan& take : pack.at("high").takes) {
    highest = std::max(highest, take.parts[0].notes[0].pitch.value);
  }
  CHECK(highest > 90000);
}

TEST_CASE("Recordings come back bit for bit") {
  Random random(1);
  for (const int bits : {1, 8, 16, 24, 25}) {
    const double scale = std::ldexp(1, bits - 1);
    const auto noise = [&](double) { return std::floor(random.between(-scale, scale)) / scale; };
    const auto extremes = [&](double) { return random.below(2) == 0 ? -1 : 1 - 1 / scale; };
    const auto spike = [&](double at) { return at == 99 ? -1 : 0; };
    for (const std::size_t frames : {1, 255, 256, 257, 3000}) {
      CAPTURE(bits, frames);
      roundTrip(packPlaying(recordingOf(1, frames, spike)));
      roundTrip(packPlaying(recordingOf(2, frames, noise)));
      roundTrip(packPlaying(recordingOf(2, frames, extremes)));
    }
  }
  for (const double odd : {-0.0, 1.0, 2e9, 1e-40}) {
    roundTrip(packPlaying(recordingOf(1, 100, [&](double at) { return at == 5 ? odd : 0.5; })));
  }
}

TEST_CASE("A recording of 16 or 24 bits takes less room than its samples") {
  constexpr std::size_t kFrames = 24000;
  for (const int bits : {16, 24}) {
    const double scale = std::ldexp(1, bits - 1);
    const auto ring = [&](double at) {
      return std::floor(0.9 * scale * std::sin(at / 10) * std::exp(-at / 8000) + 0.5) / scale + 0.0;
    };
    const std::size_t mono = bytesOf(packPlaying(recordingOf(1, kFrames, ring))).size();
    CHECK(mono < kFrames * bits / 8 * 6 / 10);
    // A channel that repeats the other costs about a bit a sample.
    CHECK(bytesOf(packPlaying(recordingOf(2, kFrames, ring))).size() < mono + kFrames / 7);
  }
}

TEST_CASE("Only the excerpts that are played are stored, once") {
  Random random(2);
  const Audio audio = recordingOf(1, 48000, [&](double) { return random.between(-1, 1); });
  const auto secondsStored = [&](const std::vector<std::string>& samples) {
    const recipe::Pack pack = packPlaying(audio, samples);
    roundTrip(pack);
    return static_cast<double>(bytesOf(pack).size()) / (48000 * sizeof(float));
  };
  const std::string early = "start: 100ms, end: 300ms";
  CHECK_THAT(secondsStored({"file: a.wav, " + early}), WithinAbs(0.2, 0.005));
  CHECK_THAT(secondsStored({"file: a.wav, " + early, "file: b.wav, " + early}),
             WithinAbs(0.2, 0.005));
  CHECK_THAT(secondsStored({"file: a.wav, start: 900ms", "file: a.wav, start: 200ms, end: 400ms",
                            "file: a.wav, " + early}),
             WithinAbs(0.4, 0.005));
  CHECK_THAT(secondsStored({"file: a.wav, start: 100ms, end: 100.001ms"}), WithinAbs(0, 0.005));
}
