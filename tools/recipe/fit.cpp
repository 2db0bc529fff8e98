#include <uisfx/analysis/picture.hpp>
#include <uisfx/analysis/plot_output.hpp>
#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/codec/decode.hpp>
#include <uisfx/core/names.hpp>
#include <uisfx/fit/fit.hpp>
#include <uisfx/platform/file_names.hpp>
#include <uisfx/platform/files.hpp>
#include <uisfx/platform/outputs.hpp>
#include <uisfx/recipe/starter.hpp>

#include "commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>

namespace uisfx::cli {
namespace {

/// Silence does not count towards fit::kLongestFitted, so a file may be longer.
constexpr Seconds kLongestFittedFile{60};

struct FitFlags {
  std::filesystem::path recording;
  std::filesystem::path out;
  std::string cue;
  std::string plot;
  int bytes = static_cast<int>(fit::FitOptions().mostBytes);
  int effort = 100;
  int jobs = 0;
  bool json = false;
};

fit::RecipeNames fittedNames(const FitFlags& flags) {
  std::string pack = "fitted";
  if (!isStream(flags.out)) {
    if (flags.out.extension() != ".yaml" && flags.out.extension() != ".yml") {
      throw Error(document::quote(flags.out.string()) + " does not end in .yaml");
    }
    recipe::requireNewPack(flags.out);
    pack = flags.out.stem().string();
  }
  const std::string cue = flags.cue.empty() ? pack : flags.cue;
  if (!isValidName(cue) || whyUnportable(cue)) {
    throw Error(document::quote(cue) +
                " cannot be a cue's name; use up to 64 lower-case letters, digits, - and _");
  }
  return {pack, cue, "Fitted to " + json::validUtf8(flags.recording.filename().string()) + "."};
}

analysis::Image plotBoth(const fit::Recording& recording, const fit::Fit& fitted) {
  const fit::Recording sound = fit::prepare(fitted.sound);
  float peak = 0;
  for (const fit::Recording* each : {&recording, &sound}) {
    for (const float sample : each->samples) peak = std::max(peak, std::abs(sample));
  }
  const auto plot = [&](const fit::Recording& each, std::string title, std::string caption) {
    Audio audio{fit::kRate, {each.samples}};
    for (float& sample : audio.channels.front()) sample /= peak;
    return analysis::plotSound(
        audio,
        {.title = std::move(title),
         .caption = std::move(caption),
         .width = 800,
         .duration = std::min(std::max(recording.length(), sound.length()), sound.length() * 1.5),
         .peak = 1});
  };
  return analysis::sideBySide(
      plot(recording, "recording", "in mono, from its onset"),
      plot(sound, "recipe", fmt::format("{:.2f} dB away", fitted.distance.value)));
}

void reportFit(const FitFlags& flags, const fit::Fit& fitted) {
  constexpr std::array kVerdicts{"close", "fair", "poor"};
  const char* verdict = kVerdicts.at(static_cast<std::size_t>(fitted.verdict));
  std::size_t layers = 0;
  for (const synth::Instrument& each : fitted.sketch.instruments) layers += each.layers.size();
  if (flags.json) {
    printJsonLine(json::Object{{"ok", true},
                               {"recipe", flags.out.string()},
                               {"bytes", fitted.recipe.size()},
                               {"instruments", fitted.sketch.instruments.size()},
                               {"layers", layers},
                               {"notes", fitted.sketch.strokes.size()},
                               {"distance", json::fixed(fitted.distance.value, 2)},
                               {"verdict", verdict},
                               {"plot", json::textOrNull(flags.plot)}});
    return;
  }
  const std::string distance =
      fmt::format("distance {:.2f} dB: a {} fit", fitted.distance.value, verdict);
  if (isStream(flags.out) || (!flags.plot.empty() && isStream(flags.plot))) {
    printNote(distance);  // A line of text would spoil what is piped.
    return;
  }
  print(fmt::format("wrote {} ({}, {}, {})\n", flags.out.string(),
                    counted(fitted.sketch.strokes.size(), "note"), counted(layers, "layer"),
                    counted(fitted.recipe.size(), "byte")));
  if (!flags.plot.empty()) print("wrote " + flags.plot + "\n");
  print(distance + "\n");
}

fit::Fit fitWithProgress(const FitFlags& flags, const fit::Recording& recording,
                         const fit::RecipeNames& names) {
  Progress progress;
  const auto show = [&](double done) {
    progress.show(static_cast<std::size_t>(100 * done), 100, "fitting");
  };
  try {
    return fit::fitRecording(recording, {names, static_cast<std::size_t>(flags.bytes),
                                         flags.effort / 100.0, flags.jobs, show});
  } catch (const Error& error) {
    throw Error("cannot fit " + flags.recording.string() + ": " + error.what());
  }
}

int runFit(const FitFlags& flags) {
  const fit::RecipeNames names = fittedNames(flags);
  // A recipe is there to be edited, so even one that this command wrote is kept.
  const OutputKind newRecipe{"empty", [](std::string_view /*start*/) { return false; }};
  Outputs outputs;
  outputs.claim("--out", flags.out, newRecipe);
  if (!flags.plot.empty()) outputs.claim("--plot", flags.plot, analysis::plotOutput());
  outputs.spare(flags.recording);

  const fit::Recording recording =
      fit::prepare(codec::readRecording(flags.recording, kLongestFittedFile).audio);
  const fit::Fit fitted = fitWithProgress(flags, recording, names);
  outputs.write(flags.out, fitted.recipe);
  if (!flags.plot.empty())
    outputs.write(flags.plot, analysis::encodePng(plotBoth(recording, fitted)));
  reportFit(flags, fitted);
  if (recording.clipped) {
    printWarning("the recording is clipped, and the recipe copies that distortion too");
  }
  if (fitted.verdict == fit::Verdict::Fair) {
    printNote("the recipe has the recording's outline but not its detail; words would be lost");
  }
  if (fitted.verdict == fit::Verdict::Poor) {
    printWarning(
        "the recipe will not pass for the recording. Speech, music and busy textures need more "
        "than a few notes and noises; a `sample` layer plays a recording as it is");
  }
  return kExitFine;
}

}  // namespace

void addFitCommand(CLI::App& program) {
  CLI::App& command = addCommand(
      program, {"fit", "Writes a recipe that sounds like a recording. Never overwrites.",
                "uisfx-recipe fit mug.wav --out mug.yaml\n"
                "uisfx-recipe fit chime.ogg --out chime.yaml --plot chime.png --bytes 1500"});
  const auto flags = std::make_shared<FitFlags>();
  command.add_option("RECORDING", flags->recording, "One short sound, in any common format")
      ->required()
      ->type_name("");
  command.add_option("-o,--out", flags->out, "The recipe to write; its name is the pack's")
      ->required()
      ->type_name("NAME.yaml");
  command.add_option("--cue", flags->cue, "The cue's name (default: the pack's)")
      ->type_name("NAME");
  command.add_option("--plot", flags->plot, "Also draw the recording beside the result, as a PNG")
      ->type_name("FILE")
      ->check(analysis::whyNotPng);
  command.add_option("--bytes", flags->bytes, "The longest recipe to write")
      ->type_name("N")
      ->transform(wholeNumber(1000, 16000))
      ->capture_default_str();
  command.add_option("--effort", flags->effort, "How long to search, in percent of the usual")
      ->type_name("N")
      ->transform(wholeNumber(5, 1000))
      ->capture_default_str();
  addJobsFlag(command, flags->jobs);
  addJsonFlag(command, flags->json);
  onRun(command, [flags] { return runFit(*flags); });
}

}  // namespace uisfx::cli
