#include <uisfx/codec/encode.hpp>
#include <uisfx/core/random.hpp>
#include <uisfx/synth/render.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

#include "recipes.hpp"
#include "support/signals.hpp"

using namespace uisfx;
using namespace uisfx::test;
using document::Shape;

namespace {

/// Writes YAML from the parameter table, so that a new row is covered without a word here.
class RecipeWriter {
 public:
  explicit RecipeWriter(std::uint64_t seed) : random_(seed) {}

  std::string pack() {
    const Shape& pack = recipe::packShape();
    const Shape& cue = *pack.field("cues")->shape->parts[0];
    return "catalog: none\ninstruments:\n  default: " +
           value(*pack.field("instruments")->shape->parts[0]) +
           "\ncues:\n  a:\n    notes: " + value(*cue.field("notes")->shape) +
           "\n    takes: " + (oneIn(4) ? "2" : "1") +
           "\n    vary: " + value(*cue.field("vary")->shape) +
           (oneIn(3) ? "\n    loudness: " + value(*cue.field("loudness")->shape) : "") +
           (oneIn(4) ? "\n    loop: " + value(*cue.field("loop")->shape) : "") + "\n";
  }

 private:
  bool oneIn(std::uint64_t chances) { return random_.below(chances) == 0; }

  std::string number(const Shape& shape) {
    // Long times would spend the test's seconds on few recipes.
    const double most =
        shape.unit == document::Unit::Time && !oneIn(12) ? std::min(shape.max, 0.15) : shape.max;
    const double inside = random_.between(shape.min, most);
    const double chosen = oneIn(3) ? shape.min : oneIn(2) ? most : inside;
    return formatQuantity(shape.kind == Shape::Kind::Integer ? std::floor(chosen) : chosen,
                          shape.unit);
  }

  std::string record(const Shape& shape) {
    const auto alternatives = std::ranges::count(shape.fields, true, &document::Field::alternative);
    const auto chosen = random_.below(std::max<std::uint64_t>(alternatives, 1));
    std::string text;
    for (std::size_t at = 0; at < shape.fields.size(); ++at) {
      const document::Field& field = shape.fields[at];
      const bool tied = field.shape->kind == Shape::Kind::Name || field.key == "repeat" ||
                        field.key == "every" || field.key == "step" || field.key == "fade";
      if (field.alternative ? at == chosen : field.required || (!tied && oneIn(2))) {
        text += std::string(field.key) + ": " + value(*field.shape) + ", ";
      }
    }
    return "{" + text + "}";
  }

  std::string value(const Shape& shape) {
    switch (shape.kind) {
      case Shape::Kind::Choice:
        return shape.words[random_.below(shape.words.size())];
      case Shape::Kind::Record:
        return record(shape);
      case Shape::Kind::List: {
        std::string items = value(*shape.parts[0]);
        for (int more = 0; more < 3 && oneIn(3); ++more) items += ", " + value(*shape.parts[0]);
        return "[" + items + "]";
      }
      case Shape::Kind::Text:
        return "recording.wav";
      default:
        return number(shape);
    }
  }

  Random random_;
};

double peakOver(const Audio& audio) {
  double peak = 0;
  for (const std::vector<float>& channel : audio.channels) {
    for (const float sample : channel)
      peak = !std::isnan(sample) ? std::max<double>(peak, std::abs(sample)) : INFINITY;
  }
  return peak;
}

}  // namespace

TEST_CASE("Random recipes at the table's extremes render safely at 8 and 192 kHz") {
  const char* wanted = std::getenv("UISFX_RANDOM_RECIPES");
  const Sandbox sandbox;
  sandbox.write("recording.wav", codec::encodeFloatWav({44100, {sine(3000, 8820, 44100)}}));
  int left = wanted != nullptr ? std::atoi(wanted) : 250;
  for (std::uint64_t seed = 0; left > 0; ++seed) {
    const std::string text = RecipeWriter(seed).pack();
    const std::filesystem::path file = sandbox.path() / "random.yaml";
    const auto result = recipe::Compiler({".", ".", {{file, text}}}).tryCompile(file);
    // Keys that are each in range can still contradict one another, or pass a limit together.
    REQUIRE(seed < 1'000'000);
    if (!result.pack) continue;
    --left;
    const std::vector<synth::Plan>& takes = result.pack->cues[0].takes;
    for (const int rate : {8000, 192000}) {
      if (workOf(takes[0]) * rate > 2e7) continue;
      CAPTURE(seed, rate, text);
      // Gains and resonances in range can add up to 300 dB; an unstable filter passes any bound.
      CHECK(peakOver(synth::synthesize(takes[0], rate)) < 1e18);
      for (const synth::Sound& sound : synth::renderTakes(takes, {rate, 24})) {
        CHECK(std::isfinite(sound.loudness.value + sound.truePeak.value));
        CHECK(peakOver(toAudio(sound.pcm)) < 0.9999);
      }
    }
  }
}

TEST_CASE("A partial above Nyquist leaves no alias") {
  Random random(7);
  for (int count = 0; count < 60; ++count) {
    const int rate = count % 2 == 0 ? 8000 : 192000;
    const double pitch = rate * random.between(0.03, 0.1);
    const double ratio = std::floor(random.between(0.55, 0.95) * rate / pitch) + 0.37;
    const std::string partials = "[{decay: 9s}, {decay: 9s, ratio: " + std::to_string(ratio) + "}]";
    const std::string source =
        count % 4 < 2 ? "partials: " + partials : "modal: {modes: " + partials + "}";
    const std::string text =
        "catalog: none\ninstruments: {default: {layers: [{" + source +
        ", envelope: {release: 5ms}}]}}\ncues: {a: {notes: [{length: 300ms, pitch: " +
        std::to_string(pitch) + "Hz}]}}";
    CAPTURE(rate, text);
    const Audio audio = synth::synthesize(compileText(text).cues[0].takes[0], rate);
    const Signal held = between(audio.channels[0], 0.02, 0.02 + 2000.0 / rate, rate);
    const double alias = std::abs(rate - pitch * ratio);
    if (std::abs(alias - pitch) < rate / 100.0) continue;
    CHECK(levelAt(held, alias, rate) < levelAt(held, pitch, rate) - 90);
  }
}
