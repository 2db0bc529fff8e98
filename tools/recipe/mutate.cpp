#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/document/shell_words.hpp>
#include <uisfx/document/units.hpp>
#include <uisfx/mutate/mutate.hpp>
#include <uisfx/mutate/offer_folder.hpp>
#include <uisfx/pipeline/packs.hpp>

#include "commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <memory>

namespace uisfx::cli {
namespace {

/// In the order of their enums.
const std::vector<std::string> kAspectNames{"pitch", "timing", "timbre"};
const std::vector<std::string> kDirectionNames{"brighter", "darker", "shorter",
                                               "longer",   "softer", "harder"};

struct MutateFlags {
  std::string pack;
  std::string cue;
  std::filesystem::path packsFolder;
  int seed = 1;
  std::string amount = "50%";
  std::vector<std::string> locked;
  std::string toward;
  int keep = 0;
  std::filesystem::path out;
  int jobs = 0;
  bool json = false;
};

template <class Enum>
Enum enumNamed(const std::vector<std::string>& names, const std::string& name) {
  return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

std::string checkAmount(const std::string& text) {
  const double share = document::parseQuantity(text, document::Unit::Share).value_or(0);
  return share > 0 && share <= 1 ? "" : "'" + text + "' is not a share such as 30% or 0.3";
}

mutate::Offer offerFor(const MutateFlags& flags, const recipe::CompilerOptions& compiler) {
  Progress progress;
  mutate::Options options{
      .seed = static_cast<std::uint64_t>(flags.seed),
      .amount = document::parseQuantity(flags.amount, document::Unit::Share).value_or(0),
      .jobs = flags.jobs,
      .found = [&](std::size_t found) { progress.show(found, mutate::kVariations, "varying"); }};
  for (const std::string& name : flags.locked) {
    options.locked.insert(enumNamed<mutate::Aspect>(kAspectNames, name));
  }
  if (!flags.toward.empty()) {
    options.toward = enumNamed<mutate::Direction>(kDirectionNames, flags.toward);
  }
  return mutate::offerVariations(compiler, flags.pack, flags.cue, options);
}

/// The command as it was given, so that it makes the same offer again.
std::string repeatedCommand(const CLI::App& command, const MutateFlags& flags) {
  std::string line = "uisfx-recipe mutate " + document::shellQuoted(flags.pack) + " " + flags.cue;
  for (const char* name : {"--packs", "--seed", "--amount", "--lock", "--toward", "--out"}) {
    const auto& values = command.get_option(name)->results();
    if (values.empty()) continue;
    line += fmt::format(" {} {}", name,
                        document::shellQuoted(fmt::format("{}", fmt::join(values, ","))));
  }
  return line;
}

std::string variationText(const mutate::Offer& offer, const mutate::Variation& variation,
                          std::size_t number) {
  const mutate::Traits& traits = variation.traits;
  std::string text =
      fmt::format("{} {:7.0f} Hz {:6.0f} ms {:+6.1f} dB{}{}\n",
                  styled(stdout, Style::Bold, fmt::format("{:8}", mutate::labelOf(number))),
                  traits.brightness.value, traits.length.value * 1000, traits.hardness.value,
                  variation.summary.empty() ? "" : "  ", variation.summary);
  const mutate::ChangedLines lines = changedLines(offer.original, variation);
  for (const std::string& line : lines.removed) {
    text += styled(stdout, Style::Red, "  - " + document::printable(line)) + "\n";
  }
  for (const std::string& line : lines.added) {
    text += styled(stdout, Style::Green, "  + " + document::printable(line)) + "\n";
  }
  return text;
}

json::Object variationJson(const mutate::Offer& offer, const mutate::Variation& variation,
                           std::size_t number) {
  const mutate::ChangedLines lines = changedLines(offer.original, variation);
  return {{"number", number},
          {"summary", variation.summary},
          {"brightness", json::fixed(variation.traits.brightness.value, 1)},
          {"length", json::fixed(variation.traits.length.value, 3)},
          {"hardness", json::fixed(variation.traits.hardness.value, 2)},
          {"removed", json::listOf(lines.removed)},
          {"added", json::listOf(lines.added)}};
}

void printOfferAsJson(const mutate::Offer& offer, const mutate::OfferFolder& folder) {
  const auto described = [&](const mutate::Variation& variation, std::size_t number) {
    return variationJson(offer, variation, number).add("sound", folder.sound(number).string());
  };
  json::List variations;
  for (std::size_t at = 0; at < offer.variations.size(); ++at) {
    variations.add(described(offer.variations[at], at + 1));
  }
  printJsonLine(json::Object{{"ok", true},
                             {"pack", offer.pack.name},
                             {"cue", offer.original.cue.name},
                             {"scale", json::textOrNull(offer.scale)},
                             {"tried", offer.tried},
                             {"original", described(offer.original, 0)},
                             {"variations", variations},
                             {"bank", folder.bank().string()},
                             {"sheet", folder.sheet().string()}});
}

void printOffer(const mutate::Offer& offer, const mutate::OfferFolder& folder,
                const std::string& again) {
  std::string text =
      fmt::format("{}/{}{}\n{:8} {:>10} {:>9} {:>9}\n{}", offer.pack.name, offer.original.cue.name,
                  offer.scale.empty() ? "" : ", in " + offer.scale, "", "brightness", "length",
                  "hardness", variationText(offer, offer.original, 0));
  std::string labels = mutate::labelOf(0);
  for (std::size_t at = 0; at < offer.variations.size(); ++at) {
    text += variationText(offer, offer.variations[at], at + 1);
    labels += " " + mutate::labelOf(at + 1);
  }
  print(fmt::format(
      "{}\nsee:  {}\nhear: uisfx-preview play --pack {} {}\nkeep: {}\n", text,
      folder.sheet().string(), document::shellQuoted(folder.bank().string()), labels,
      offer.pack.builtIn
          ? "in a pack of your own, from `uisfx-recipe new NAME --from " + offer.pack.name + "`"
          : again + " --keep N"));
}

std::string shortfallOf(const mutate::Offer& offer, const MutateFlags& flags) {
  return fmt::format(
      "found {} that {}differ enough, keep the melody and pass lint{}; try another --amount{}",
      offer.variations.empty() ? "no variations"
                               : "only " + counted(offer.variations.size(), "variation"),
      flags.toward.empty() ? "" : "are " + flags.toward + ", ",
      offer.brokenRules.empty()
          ? ""
          : fmt::format(" (some broke {})", fmt::join(offer.brokenRules, ", ")),
      flags.locked.empty() ? "" : ", or lock less");
}

void keepVariation(const MutateFlags& flags, const recipe::CompilerOptions& compiler,
                   const mutate::Offer& offer, const mutate::OfferFolder& folder) {
  if (folder.holdsAnotherOffer(offer)) {
    throw Error("these are not the variations in " + folder.bank().string() +
                ", so nothing was saved. Give the flags that made those or, if the recipe has "
                "changed, run without --keep first");
  }
  const auto number = static_cast<std::size_t>(flags.keep);
  if (number > offer.variations.size()) throw Error(shortfallOf(offer, flags));
  const mutate::Variation& variation = offer.variations[number - 1];
  mutate::keep(compiler, offer, variation);
  if (flags.json) {
    printJsonLine(json::Object{{"ok", true},
                               {"file", offer.pack.file.string()},
                               {"kept", variationJson(offer, variation, number)}});
  } else {
    print(variationText(offer, variation, number) + "saved " + offer.pack.file.string() + "\n");
  }
}

int runMutate(const CLI::App& command, const MutateFlags& flags) {
  const recipe::CompilerOptions compiler = pipeline::compilerOptions(flags.packsFolder);
  if (flags.keep > 0) mutate::requireEditable(recipe::Compiler(compiler).find(flags.pack));
  const mutate::Offer offer = offerFor(flags, compiler);
  printDiagnostics(offer.pack.warnings);
  if (offer.variations.empty()) throw Error(shortfallOf(offer, flags));
  const mutate::OfferFolder folder(
      flags.out.empty() ? std::filesystem::path(offer.pack.name + "-" + flags.cue + "-variations")
                        : flags.out);
  if (flags.keep > 0) {
    keepVariation(flags, compiler, offer, folder);
    return kExitFine;
  }
  folder.write(offer, flags.jobs);
  if (flags.json) {
    printOfferAsJson(offer, folder);
  } else {
    printOffer(offer, folder, repeatedCommand(command, flags));
  }
  if (offer.variations.size() < mutate::kVariations) printWarning(shortfallOf(offer, flags));
  return kExitFine;
}

}  // namespace

void addMutateCommand(CLI::App& program) {
  CLI::App& command = addCommand(
      program, {"mutate", "Offers ten variations of a cue, each a small edit to its recipe.",
                "uisfx-recipe mutate acme success\n"
                "uisfx-recipe mutate acme success --toward darker --lock pitch\n"
                "uisfx-recipe mutate acme success --toward darker --lock pitch --keep 3"});
  const auto flags = std::make_shared<MutateFlags>();
  command.add_option("pack,-p,--pack", flags->pack, "A pack's name or file")->required();
  command.add_option("cue,--cue", flags->cue, "One of its cues")->required();
  command.add_option("--seed", flags->seed, "Another number gives another ten")
      ->type_name("N")
      ->transform(wholeNumber(0, std::numeric_limits<int>::max()))
      ->capture_default_str();
  command.add_option("--amount", flags->amount, "How far they stray, up to 100%")
      ->type_name("SHARE")
      ->check(checkAmount)
      ->capture_default_str();
  command.add_option("--lock", flags->locked, "What must stay as it is, with commas between")
      ->type_name("")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(CLI::IsMember(kAspectNames));
  command.add_option("--toward", flags->toward, "The way that they all go")
      ->type_name("")
      ->check(CLI::IsMember(kDirectionNames));
  command.add_option("--keep", flags->keep, "Save this one of them in the pack's file")
      ->type_name("N")
      ->transform(wholeNumber(1, mutate::kVariations));
  command.add_option("-o,--out", flags->out, "Their folder (default: PACK-CUE-variations)")
      ->type_name("DIR");
  addPacksFolderFlag(command, flags->packsFolder);
  addJobsFlag(command, flags->jobs);
  addJsonFlag(command, flags->json);
  onRun(command, [&command, flags] { return runMutate(command, *flags); });
}

}  // namespace uisfx::cli
