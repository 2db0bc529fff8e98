#include <uisfx/core/error.hpp>
#include <uisfx/recipe/compiler.hpp>
#include <uisfx/synth/render.hpp>

#include "scope.hpp"
#include "sounds.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace uisfx::test {
namespace {

recipe::Pack compileText(const std::string& text) {
  return recipe::Compiler(
             {.builtInFolder = sourceDir() / "packs", .replacements = {{"fitted.yaml", text}}})
      .compile("fitted.yaml");
}

/// The decay of the first note's longest-lived partial at this ratio; 0 if it has none.
double decayAt(const fit::Sketch& sketch, double ratio) {
  double longest = 0;
  for (const synth::Layer& layer : sketch.instruments.front().layers) {
    if (fit::partialsOf(layer) == nullptr) continue;
    for (const synth::Partial& partial : *fit::partialsOf(layer)) {
      if (std::abs(centsBetween(partial.ratio, ratio)) > 10) continue;
      longest = std::max(longest, partial.decay.value_or(Seconds{60}).value);
    }
  }
  return longest * fit::firstStrokeOf(sketch, 0).note.ring;
}

Audio tuneOn(const std::vector<TrueMode>& modes, double transposed) {
  Audio audio = silence(0.5);
  strike(audio, 0, 600 * transposed, modes);
  strike(audio, 0.09, 755 * transposed, modes);
  strike(audio, 0.2, 900 * transposed, modes);
  strike(audio, 0.2, 1135 * transposed, modes);
  return audio;
}

}  // namespace

TEST_CASE("a struck note in noise gives back its pitch and its decays") {
  Random random(GENERATE(1, 2, 3));
  const double hertz = random.between(300, 1200);
  const std::vector<TrueMode> modes{{1, 1, random.between(0.15, 0.3)},
                                    {random.between(1.8, 2.9), 0.6, random.between(0.1, 0.2)},
                                    {random.between(3.5, 6), 0.4, random.between(0.05, 0.1)}};
  Audio audio = silence(0.32);
  strike(audio, 0, hertz, modes);
  addNoise(audio, 0.003, random.next());
  const fit::Fit fitted = fitQuickly(audio);
  CAPTURE(fitted.recipe, hertz);
  const Hertz found = fit::firstStrokeOf(fitted.sketch, 0).note.pitch;
  CHECK_THAT(centsBetween(found.value, hertz), WithinAbs(0, 5));
  for (const TrueMode& mode : modes) {
    CHECK_THAT(decayAt(fitted.sketch, mode.ratio), WithinRel(mode.decay, 0.15));
  }
  CHECK(fitted.verdict == fit::Verdict::Close);
  CHECK(fitted.recipe.size() < 1200);
}

TEST_CASE("a plucked note of a built-in pack gives back its pitch and its decay") {
  const recipe::Pack zen = compileText(
      "extends: zen\n"
      "cues: {plucked: {instrument: default, ring: 0.5, notes: [{pitch: 500Hz}]}}\n");
  synth::Plan plan = zen.at("plucked").takes.front();
  plan.effects.clear();
  const synth::Note note = plan.parts.front().notes.front();
  const auto string = std::get<synth::Pluck>(plan.parts.front().instrument->layers.front().source);
  Audio audio = synth::synthesize(plan, 48000);
  audio.channels.resize(1);
  addNoise(audio, peakOf(audio.channels.front()) / 200, 4);
  const fit::Fit fitted = fitQuickly(audio);
  CAPTURE(fitted.recipe);
  const Hertz found = fit::firstStrokeOf(fitted.sketch, 0).note.pitch;
  CHECK_THAT(centsBetween(found.value, note.pitch.value), WithinAbs(0, 5));
  CHECK_THAT(decayAt(fitted.sketch, 1), WithinRel(string.decay.value * note.ring, 0.15));
}

TEST_CASE("a tune that ends on a chord comes out as notes on one instrument, and transposes") {
  const fit::Fit fitted = fitQuickly(tuneOn(kBar, 1));
  CAPTURE(fitted.recipe);
  CHECK(fitted.sketch.instruments.size() == 1);
  std::vector<double> pitches;
  for (const fit::Stroke& stroke : fitted.sketch.strokes)
    pitches.push_back(stroke.note.pitch.value);
  std::ranges::sort(pitches);
  CHECK_THAT(pitches,
             Catch::Matchers::Approx(std::vector{600.0, 755.0, 900.0, 1135.0}).epsilon(0.003));

  const recipe::Pack higher = compileText(fitted.recipe + "    transpose: +7st\n");
  const fit::Recording played =
      fit::prepare(synth::synthesize(higher.cues.front().takes.front(), 48000));
  const fit::Recording real = fit::prepare(tuneOn(kBar, std::exp2(7 / 12.0)));
  CHECK(fit::distance(real, played).value < 2);
}

TEST_CASE("the recipe is the sketch, has no warnings, and is the same on any number of threads") {
  Audio audio = silence(0.1);
  addNoise(audio, 0.5, 2, 0.06);
  strike(audio, 0.03, 1900, {{1, 2, 0.04}});
  const fit::Fit fitted = fitQuickly(audio, 1);
  CAPTURE(fitted.recipe);
  CHECK(fitQuickly(audio, 4).recipe == fitted.recipe);
  CHECK(fitted.distance.value < 4);

  const recipe::Pack pack = compileText(fitted.recipe);
  CHECK(pack.warnings.empty());
  const auto heard = [](const synth::Plan& plan) {
    return fit::prepare(synth::synthesize(plan, 48000));
  };
  CHECK(fit::distance(heard(pack.cues.front().takes.front()), heard(fit::planOf(fitted.sketch)))
            .value < 0.01);
}

TEST_CASE("steady noise is fitted with noise, and briefly") {
  Audio audio = silence(0.2);
  addNoise(audio, 0.5, 9);
  const fit::Fit fitted = fitQuickly(audio);
  CAPTURE(fitted.recipe);
  CHECK(std::ranges::any_of(fitted.sketch.instruments.front().layers, fit::isNoise));
  CHECK(fitted.distance.value < 4);
  CHECK(fitted.recipe.size() < 1500);
}

TEST_CASE("the smallest sounds are fitted within the bytes that are allowed") {
  const std::size_t frames = GENERATE(1, 2, 40, 700);
  Audio audio{48000, {std::vector<float>(frames, 0.25F)}};
  addNoise(audio, 0.2, frames);
  const fit::Fit fitted =
      fit::fitRecording(fit::prepare(audio), {.mostBytes = 1000, .effort = 0.05});
  CHECK(fitted.recipe.size() <= 1000);
  CHECK(std::isfinite(fitted.distance.value));
}

TEST_CASE("silence and long sounds are refused, but long silence around a sound is not") {
  CHECK_THROWS_WITH(fitQuickly(silence(0.1)), ContainsSubstring("silent"));
  CHECK_THROWS_WITH(fitQuickly(Audio{}), ContainsSubstring("silent"));
  Audio hiss = silence(5.5);
  addNoise(hiss, 0.1, 1);
  CHECK_THROWS_WITH(fitQuickly(hiss), ContainsSubstring("at most 5 s"));

  Audio late = silence(0.1);
  strike(late, 0, 1000, {{1, 1, 0.05}});
  late.channels.front() = padded(late.channels.front(), 6 * 48000, 6 * 48000, false);
  CHECK(fitQuickly(late).verdict == fit::Verdict::Close);
}

}  // namespace uisfx::test
