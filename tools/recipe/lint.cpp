#include <uisfx/analysis/lint.hpp>
#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/project/project.hpp>

#include "commands.hpp"

#include <fmt/format.h>

#include <memory>

namespace uisfx::cli {
namespace {

struct LintFlags {
  std::vector<std::string> packs;
  std::vector<std::string> morePacks;
  bool all = false;
  std::filesystem::path packsFolder;
  std::vector<std::string> cues;
  std::optional<Hertz> speaker;
  bool brief = false;
  bool stats = false;
  bool json = false;
  int jobs = 0;
};

std::vector<recipe::Pack> packsToLint(const LintFlags& flags) {
  const recipe::CompilerOptions options = pipeline::compilerOptions(flags.packsFolder);
  const recipe::Compiler compiler(options);
  pipeline::PackChoice choice{.named = flags.packs, .byDefault = pipeline::PackSet::Folder};
  choice.named.insert(choice.named.end(), flags.morePacks.begin(), flags.morePacks.end());
  if (flags.all) choice.also = pipeline::PackSet::All;
  std::vector<std::string> names = pipeline::choosePacks(compiler, choice);
  const auto project = choice.named.empty() ? project::findProject() : std::nullopt;
  if (project && project->packsFolder == flags.packsFolder) {
    for (const std::string& pack : project->namedPacks()) names.push_back(pack);
  }
  if (names.empty()) {
    throw Error(
        fmt::format("there are no packs in {}; name one, or add --all for the built-in ones",
                    options.packsFolder.string()));
  }
  std::vector<recipe::Pack> packs = pipeline::compilePacks(compiler, names, flags.jobs);
  for (recipe::Pack& pack : packs) {
    for (recipe::Cue& cue : pack.cues) cue.speaker = flags.speaker.value_or(cue.speaker);
  }
  return packs;
}

std::string findingsText(std::span<const analysis::Finding> findings, bool brief) {
  std::string lines;
  std::vector<document::Diagnostic> diagnostics;
  for (const analysis::Finding& finding : findings) {
    diagnostics.push_back(finding.diagnostic);
    lines += finding.diagnostic.where.describe() + ": " + finding.diagnostic.message + "\n";
  }
  return brief ? lines : document::toText(diagnostics, usesColor(stdout));
}

std::string statsText(const analysis::LintReport& report) {
  std::string text =
      fmt::format("{:18}{:>6}{:>11}{:>11}  {}\n", "rule", "count", "median", "worst", "in");
  for (const analysis::RuleFigures& rule : report.rules) {
    text += fmt::format("{:18}{:>6}{:>11}{:>11}  {}\n", rule.rule, rule.count,
                        analysis::formatMeasure(rule.rule, rule.median),
                        analysis::formatMeasure(rule.rule, rule.worst), rule.worstSound);
  }
  for (const analysis::Finding& finding : report.waived) {
    text += fmt::format("waived: {}: {}\n", finding.diagnostic.message,
                        document::quote(finding.waiver));
  }
  return text;
}

int runLint(const LintFlags& flags) {
  const std::vector<recipe::Pack> packs = packsToLint(flags);
  printDiagnostics(pipeline::warningsOf(packs));
  const std::size_t selected = pipeline::selectCues(packs, flags.cues).size();

  // Every cue is measured even so, since a selected one may sound like any other.
  analysis::LintReport report = analysis::lint(packs, flags.jobs);
  const auto unselected = [&](const auto& item) {
    return !pipeline::isSelected(flags.cues, item.cue);
  };
  std::erase_if(report.findings, unselected);
  std::erase_if(report.waived, unselected);
  std::erase_if(report.sounds, unselected);

  if (flags.json) {
    print(analysis::toJson(report) + "\n");
  } else {
    print(fmt::format(
        "{}{}{} in {} of {}{}\n", findingsText(report.findings, flags.brief),
        flags.stats ? statsText(report) : "",
        report.findings.empty() ? "no findings" : counted(report.findings.size(), "finding"),
        counted(selected, "cue"), counted(packs.size(), "pack"),
        report.waived.empty() ? "" : fmt::format(", {} waived", report.waived.size())));
    if (!report.findings.empty() && !flags.brief) {
      printNote("if a sound is meant to be so, give its cue `lint: {waive: {RULE: reason}}`");
    }
  }
  return report.findings.empty() ? kExitFine : kExitFound;
}

}  // namespace

void addLintCommand(CLI::App& program) {
  CLI::App& command = addCommand(
      program, {"lint", "Render packs and report what is wrong with their sounds",
                "uisfx-recipe lint                   every pack of the project, or in ./packs\n"
                "uisfx-recipe lint acme --stats      with each rule's median and worst value\n"
                "uisfx-recipe lint acme --all        also against the built-in packs"});
  const auto flags = std::make_shared<LintFlags>();
  command.add_option("PACK", flags->packs, "Names or files (default: all in the packs folder)")
      ->type_name("");
  addPackFlag(command, flags->morePacks);
  command.add_flag("--all", flags->all, "The packs folder's packs and the built-in ones");
  addPacksFolderFlag(command, flags->packsFolder);
  addCueFlag(command, flags->cues);
  addSpeakerFlag(command, flags->speaker, false)
      ->description("Measure phone-loss at this cutoff, such as 800Hz (default: the pack's)");
  command.add_flag("--brief", flags->brief, "One line a finding");
  command.add_flag("--stats", flags->stats, "Also print each rule's figures, and the waivers");
  addJsonFlag(command, flags->json);
  addJobsFlag(command, flags->jobs);
  onRun(command, [flags] { return runLint(*flags); });
}

}  // namespace uisfx::cli
