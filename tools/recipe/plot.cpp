#include <uisfx/analysis/picture.hpp>
#include <uisfx/analysis/plot_output.hpp>
#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/platform/file_names.hpp>
#include <uisfx/platform/files.hpp>
#include <uisfx/platform/outputs.hpp>
#include <uisfx/platform/parallel.hpp>

#include "commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>

namespace uisfx::cli {
namespace {

struct PlotFlags {
  std::vector<std::string> words;  ///< A pack, then cues.
  std::vector<std::string> packs;
  bool all = false;
  std::filesystem::path packsFolder;
  std::vector<std::string> cues;
  std::string out;
  int columns = 0;
  int jobs = 0;
};

/// The built-in font would draw anything but ASCII as question marks.
std::string ifDrawable(const std::string& text) {
  return std::all_of(text.begin(), text.end(), [](unsigned char c) { return c < 128; }) ? text : "";
}

synth::Sound firstTakeOf(const recipe::Cue& cue) {
  return synth::TakeRenderer(synth::RenderSettings{}).render(cue.takes.front());
}

analysis::Image plotOneCue(const pipeline::SelectedCue& selected) {
  const synth::Sound sound = firstTakeOf(*selected.cue);
  const std::string about = ifDrawable(selected.cue->about);
  return analysis::plotSound(
      toAudio(sound.pcm),
      {.title = selected.pack->name + " / " + selected.cue->name,
       .caption = fmt::format("{:.0f} ms{}, {:.1f} LUFS, {}{}{}", sound.pcm.seconds() * 1000,
                              selected.cue->isLoop() ? " loop" : "", sound.loudness.value,
                              sound.pcm.channels == 1 ? "mono" : "stereo",
                              about.empty() ? "" : "  |  ", about),
       .loop = selected.cue->isLoop()});
}

/// Cue by cue, in the order of the globs, so that several packs stand side by side.
void arrangeTiles(std::vector<pipeline::SelectedCue>& cues, std::span<const std::string> globs) {
  std::map<std::string, std::pair<std::ptrdiff_t, std::size_t>> places;
  for (const pipeline::SelectedCue& each : cues) {
    const auto matches = [&](const std::string& glob) { return matchesGlob(glob, each.cue->name); };
    places.try_emplace(each.cue->name,
                       std::find_if(globs.begin(), globs.end(), matches) - globs.begin(),
                       places.size());
  }
  std::stable_sort(cues.begin(), cues.end(), [&](const auto& a, const auto& b) {
    return places[a.cue->name] < places[b.cue->name];
  });
}

analysis::Image plotManyCues(std::span<const recipe::Pack> packs,
                             std::span<const pipeline::SelectedCue> cues, const PlotFlags& flags) {
  const bool onePack = packs.size() == 1;
  std::vector<analysis::SheetTile> tiles(cues.size());
  parallelFor(cues.size(), flags.jobs, [&](std::size_t index) {
    const auto& [pack, cue] = cues[index];
    tiles[index] = {onePack ? cue->name : pack->name + "/" + cue->name, firstTakeOf(*cue).pcm,
                    cue->isLoop()};
  });
  const bool sideBySide = !onePack && cues.size() > packs.size() && flags.columns == 0;
  return analysis::plotSheet(
      tiles, {.title = onePack ? packs.front().name : counted(packs.size(), "pack"),
              .caption = onePack ? ifDrawable(packs.front().about) : "",
              .columns = sideBySide ? static_cast<int>(packs.size()) : flags.columns,
              .jobs = flags.jobs});
}

int runPlot(PlotFlags flags) {
  const recipe::Compiler compiler(pipeline::compilerOptions(flags.packsFolder));
  if (flags.all) flags.packs = pipeline::choosePacks(compiler, {.also = pipeline::PackSet::All});
  for (const std::string& word : flags.words) {
    (flags.packs.empty() ? flags.packs : flags.cues).push_back(word);
  }
  if (flags.packs.empty()) throw Error("name a pack, as in `uisfx-recipe plot minimal success`");
  const std::vector<recipe::Pack> packs = pipeline::compilePacks(compiler, flags.packs, flags.jobs);
  printDiagnostics(pipeline::warningsOf(packs));

  std::vector<pipeline::SelectedCue> cues = pipeline::selectCues(packs, flags.cues);
  if (cues.size() > analysis::kMostSheetTiles) {
    throw Error(fmt::format("a sheet holds at most {} sounds, not {}; choose some with --cue",
                            analysis::kMostSheetTiles, cues.size()));
  }
  arrangeTiles(cues, flags.cues);
  if (flags.out.empty()) {
    flags.out = (packs.size() == 1 ? packs.front().name : "packs") +
                (cues.size() == 1 ? "-" + cues.front().cue->name : "") + ".png";
    if (const auto why = whyUnportable(flags.out)) throw Error(*why + "; name the file with --out");
  }
  Outputs outputs;
  outputs.claim("--out", flags.out, analysis::plotOutput());
  const analysis::Image image =
      cues.size() == 1 ? plotOneCue(cues.front()) : plotManyCues(packs, cues, flags);
  outputs.write(flags.out, analysis::encodePng(image));
  if (isStream(flags.out)) return kExitFine;  // A line of text would spoil a piped picture.
  print(fmt::format("wrote {} ({}, {}x{})\n", flags.out, counted(cues.size(), "sound"), image.width,
                    image.height));
  return kExitFine;
}

}  // namespace

void addPlotCommand(CLI::App& program) {
  CLI::App& command = addCommand(
      program, {"plot", "Draw one cue's waveform and spectrogram, or a contact sheet, as a PNG",
                "uisfx-recipe plot glass success           one cue, to glass-success.png\n"
                "uisfx-recipe plot glass --out sheet.png   every cue of a pack\n"
                "uisfx-recipe plot --all press swipe       a row a cue, a column a pack"});
  const auto flags = std::make_shared<PlotFlags>();
  command.add_option("NAME", flags->words, "A pack, unless a flag names it; then any cues")
      ->type_name("");
  CLI::Option* pack = addPackFlag(command, flags->packs);
  command.add_flag("--all", flags->all, "The packs folder's packs and the built-in ones")
      ->excludes(pack);
  addPacksFolderFlag(command, flags->packsFolder);
  addCueFlag(command, flags->cues);
  command.add_option("-o,--out", flags->out, "The file to write (default PACK[-CUE].png)")
      ->type_name("FILE")
      ->check(analysis::whyNotPng);
  command.add_option("--columns", flags->columns, "Tiles in each row of a sheet")
      ->type_name("N")
      ->transform(wholeNumber(1, 100));
  addJobsFlag(command, flags->jobs);
  onRun(command, [flags] { return runPlot(*flags); });
}

}  // namespace uisfx::cli
