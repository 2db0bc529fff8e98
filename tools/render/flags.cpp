#include "flags.hpp"

#include <uisfx/cli/flags.hpp>
#include <uisfx/core/names.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace uisfx::render {
namespace {

/// They shape samples, which a target that holds plans does not have.
constexpr std::array kSoundFlags{"--format", "--quality", "--rate", "--bits", "--channels"};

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

}  // namespace

void Flags::addTo(CLI::App& command) {
  app = &command;
  command.add_option("OUTPUT", outputs, "Outputs of the project's uisfx.yaml (default: all)")
      ->type_name("");
  cli::addPackFlag(command, packs);
  command.add_flag("--all", all, "Every pack; with --packs, every pack in that folder");
  cli::addPacksFolderFlag(command, packsFolder);
  cli::addCueFlag(command, cues);
  command
      .add_option("-o,--out", out,
                  "The folder to write to; the project's outputs are then left alone")
      ->type_name("DIR");
  command
      .add_option("-f,--format", formats,
                  fmt::format("Any of {} (default wav)", fmt::join(formatNames(), ",")))
      ->type_name("LIST")
      ->delimiter(',')
      ->allow_extra_args(false);
  command
      .add_option("--target", target,
                  fmt::format("The layout: {} (default files)", fmt::join(targetNames(), ", ")))
      ->type_name("NAME");
  command
      .add_option("--quality", quality,
                  fmt::format("Of ogg, opus and mp3: 0 is smallest, 10 best (default {})",
                              codec::kDefaultQuality))
      ->type_name("0-10");
  cli::addRenderFlags(command, settings);
  command.add_flag("--prune", prune, "Remove files of earlier runs that are no longer made");
  command.add_flag("--force", force,
                   "Replace files that were edited, or that are not from uisfx-render");
  command.add_flag("-w,--watch", watch, "Render again on every save, until Ctrl-C");
  command.add_flag("--check", check, "Write nothing, and exit 1 if the files are out of date")
      ->excludes("--watch");
  cli::addJobsFlag(command, jobs);
  cli::addJsonFlag(command, json);
}

void Flags::applyTo(pipeline::ExportOptions& output) const {
  if (has("--out")) output.folder = out;
  if (output.folder.empty()) throw Error("name the folder to write to with --out DIR");
  if (has("--target")) {
    const exporting::Target* chosen =
        &exporting::targets()[choose("target", target, targetNames())];
    // The formats were chosen for another platform.
    if (std::exchange(output.target, chosen) != chosen) output.formats.clear();
  }
  std::vector<std::string> soundFlags;
  for (const char* flag : kSoundFlags) {
    if (has(flag)) soundFlags.emplace_back(flag);
  }
  if (output.target->holdsPlans && !soundFlags.empty()) {
    throw Error(fmt::format("the {} target takes no {}, because the app synthesizes its sounds",
                            output.target->name, fmt::join(soundFlags, " or ")));
  }
  if (has("--rate")) output.settings.sampleRate = settings.sampleRate;
  if (has("--bits")) output.settings.bits = settings.bits;
  if (has("--channels")) output.settings.channels = settings.channels;
  if (has("--format")) output.formats.clear();
  for (const std::string& format : formats) {
    output.formats.push_back(codec::kFormats.at(choose("format", format, formatNames())));
  }
  output.formats = chooseFormats(*output.target, output.formats, output.settings.sampleRate);
  if (!quality.empty()) output.quality = parseQuality(quality);
  output.cues = cues;
  output.prune |= prune;
  output.force = force;
  output.jobs = jobs;
}

}  // namespace uisfx::render
