#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/core/names.hpp>
#include <uisfx/pipeline/packs.hpp>

#include "render.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>

namespace uisfx::render {
namespace {

/// They shape samples, which a target that holds plans does not have.
constexpr std::array kSoundFlags{"--format", "--quality", "--rate", "--bits", "--channels"};

struct Flags {
  Request request;
  std::filesystem::path packsFolder;
  std::string out;
  std::vector<std::string> formats;
  std::string target = "files";
  std::string quality;
  bool all = false;
  bool watch = false;
  std::vector<std::string> soundFlags;  ///< Those that were given, of kSoundFlags.
};

/// The position of `typed` among `names`.
std::size_t choose(std::string_view what, const std::string& typed,
                   const std::vector<std::string>& names) {
  const auto found = std::find(names.begin(), names.end(), typed);
  if (found != names.end()) return found - names.begin();
  throw Error(fmt::format("unknown {} {} (there are {}){}", what, document::quote(typed),
                          fmt::join(names, ", "), didYouMean(typed, names)));
}

std::vector<std::string> formatNames() {
  std::vector<std::string> names(codec::kFormats.size());
  std::transform(codec::kFormats.begin(), codec::kFormats.end(), names.begin(), codec::nameOf);
  return names;
}

std::vector<std::string> targetNames() {
  std::vector<std::string> names;
  for (const exporting::Target& target : exporting::targets()) names.emplace_back(target.name);
  return names;
}

double parseQuality(const std::string& text) {
  double quality = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), quality);
  if (problem != std::errc{} || *end != '\0' || !(quality >= 0 && quality <= 10)) {
    throw Error("--quality: " + document::quote(text) + " is not a number from 0 to 10");
  }
  return quality;
}

Request requestOf(const Flags& flags) {
  Request request = flags.request;
  pipeline::ExportOptions& output = request.output;
  if (!flags.all && request.packs.empty()) {
    throw Error("name a pack with --pack NAME, or use --all; 'uisfx-recipe list' shows the packs");
  }
  if (flags.all && !request.packs.empty()) throw Error("use either --all or --pack, not both");
  if (flags.out.empty()) throw Error("name the folder to write to with --out DIR");
  output.folder = flags.out;
  output.target = &exporting::targets()[choose("target", flags.target, targetNames())];
  if (output.target->holdsPlans && !flags.soundFlags.empty()) {
    throw Error(fmt::format("the {} target takes no {}, because the app synthesizes its sounds",
                            output.target->name, fmt::join(flags.soundFlags, " or ")));
  }
  for (const std::string& format : flags.formats) {
    output.formats.push_back(codec::kFormats.at(choose("format", format, formatNames())));
  }
  output.formats = chooseFormats(*output.target, output.formats, output.settings.sampleRate);
  if (!flags.quality.empty()) output.quality = parseQuality(flags.quality);

  request.compiler = pipeline::compilerOptions(flags.packsFolder);
  if (flags.all) {
    const bool onlyFolder = !flags.packsFolder.empty();
    request.packs = pipeline::choosePacks(
        recipe::Compiler(request.compiler),
        {.also = onlyFolder ? pipeline::PackSet::Folder : pipeline::PackSet::All});
    if (request.packs.empty()) {
      throw Error("there are no packs in " +
                  (onlyFolder ? flags.packsFolder : request.compiler.builtInFolder).string());
    }
  }
  return request;
}

std::vector<recipe::Pack> compileSelection(const Request& request) {
  std::vector<recipe::Pack> packs = pipeline::compilePacks(recipe::Compiler(request.compiler),
                                                           request.packs, request.output.jobs);
  if (pipeline::selectCues(packs, request.output.cues).empty()) {
    throw Error("there are no cues to render");
  }
  return packs;
}

void run(const Flags& flags) {
  const auto started = Clock::now();
  const Request request = requestOf(flags);
  if (flags.watch) {
    try {
      compileSelection(request);
    } catch (const document::InvalidFile&) {
      // A mistake in the flags ends the run, but the watcher waits for a recipe to be mended.
    }
    return watch(request, started);
  }
  const std::vector<recipe::Pack> packs = compileSelection(request);
  std::vector<pipeline::PackToExport> toExport;
  toExport.reserve(packs.size());
  for (const recipe::Pack& pack : packs) toExport.push_back({&pack});
  exportAndReport(request, toExport, started);
}

void define(CLI::App& app) {
  const auto flags = std::make_shared<Flags>();
  pipeline::ExportOptions& output = flags->request.output;
  cli::addPackFlag(app, flags->request.packs);
  app.add_flag("--all", flags->all, "Every pack; with --packs, every pack in that folder");
  cli::addPacksFolderFlag(app, flags->packsFolder);
  cli::addCueFlag(app, output.cues);
  app.add_option("-o,--out", flags->out, "The folder to write to")->type_name("DIR");
  app.add_option("-f,--format", flags->formats,
                 fmt::format("Any of {} (default wav)", fmt::join(formatNames(), ",")))
      ->type_name("LIST")
      ->delimiter(',')
      ->allow_extra_args(false);
  app.add_option("--target", flags->target,
                 fmt::format("The layout: {} (default files)", fmt::join(targetNames(), ", ")))
      ->type_name("NAME");
  app.add_option("--quality", flags->quality,
                 fmt::format("Of ogg, opus and mp3: 0 is smallest, 10 best (default {})",
                             codec::kDefaultQuality))
      ->type_name("0-10");
  cli::addRenderFlags(app, output.settings);
  app.add_flag("--prune", output.prune, "Remove files of earlier runs that are no longer made");
  app.add_flag("--force", output.force,
               "Replace files that were edited, or that are not from uisfx-render");
  app.add_flag("-w,--watch", flags->watch, "Render again on every save, until Ctrl-C");
  cli::addJobsFlag(app, output.jobs);
  cli::addJsonFlag(app, flags->request.json);

  cli::onRun(app, [flags, &app] {
    for (const char* flag : kSoundFlags) {
      if (app.count(flag) > 0) flags->soundFlags.emplace_back(flag);
    }
    run(*flags);
    return cli::kExitFine;
  });
}

}  // namespace
}  // namespace uisfx::render

int main(int argc, char** argv) {
  return uisfx::cli::runProgram(argc, argv,
                                {"uisfx-render", "Renders sound packs from their recipes.",
                                 R"(uisfx-render --pack minimal --out dist/
uisfx-render --all --format wav,flac --rate 44100 --out dist/
uisfx-render --pack acme.yaml --cue 'toggle-*' --watch --out dist/
uisfx-render --pack glass --target bank --out assets/
uisfx-render --pack glass --target web --format opus,mp3 --out public/sounds/
uisfx-render --pack soft --target android --out app/src/main/
uisfx-render --pack arcade --target c --rate 16000 --channels 1 --out firmware/)"},
                                uisfx::render::define);
}
