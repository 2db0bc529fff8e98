#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/golden/diff.hpp>
#include <uisfx/golden/reports.hpp>
#include <uisfx/golden/suite.hpp>
#include <uisfx/platform/files.hpp>
#include <uisfx/project/project.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace uisfx::golden {
namespace {

struct Flags {
  Selection selection;
  bool json = false;
  std::string junit;
  std::string markdown;
  synth::RenderSettings settings;
  bool prune = false;
  DiffOptions diff;
  std::string out = "uisfx-diff.html";
};

void applyProject(const CLI::App& command, Selection& selection) {
  const std::optional<project::Project> project = project::findProject();
  if (!project) return;
  selection.usualPacksFolder = project->packsFolder;
  selection.usualGoldenFolder = project->goldenFolder;
  if (command.count("--golden") == 0) selection.goldenFolder = project->goldenFolder;
  if (command.count("--golden") + command.count("--packs") == 0)
    selection.usualPacks = project->namedPacks();
}

std::shared_ptr<Flags> addSelectionFlags(CLI::App& command) {
  auto flags = std::make_shared<Flags>();
  Selection& selection = flags->selection;
  cli::addPackFlag(command, selection.packs)
      ->description(
          "A pack's name or file; repeatable (default: all in the packs folder or with a golden "
          "file)");
  cli::addPacksFolderFlag(command, selection.packsFolder);
  command
      .add_option_function<std::string>(
          "--golden", [&selection](const std::string& text) { selection.goldenFolder = text; },
          "The folder of golden files (default: the project's, or golden)")
      ->type_name("DIR");
  cli::addCueFlag(command, selection.cues);
  cli::addJobsFlag(command, selection.jobs);
  cli::addJsonFlag(command, flags->json);
  cli::beforeRun(command, [&command, &selection] { applyProject(command, selection); });
  return flags;
}

/// Changed, new and vanished sounds, each kind together.
std::string listChanges(const Verdict& verdict) {
  std::string text;
  for (const auto& [kind, style] : {std::pair{ChangeKind::Changed, cli::Style::Yellow},
                                    {ChangeKind::New, cli::Style::Green},
                                    {ChangeKind::Vanished, cli::Style::Red}}) {
    const std::string label = cli::styled(stdout, style, fmt::format("{:8}", nameOf(kind)));
    for (const PackVerdict& pack : verdict.packs) {
      if (pack.standing != Standing::Compared) continue;
      for (const SoundChange& change : pack.changes) {
        if (change.kind() != kind) continue;
        text += fmt::format("{}  {:27} {}\n", label, pack.pack + "/" + change.entry().name(),
                            describe(change, pack.sampleRate));
      }
    }
  }
  const std::string label = cli::styled(stdout, cli::Style::Yellow, fmt::format("{:8}", "rules"));
  for (const PackVerdict& pack : verdict.packs) {
    for (const RuleChange& change : pack.ruleChanges) {
      text += fmt::format("{}  {:27} {}\n", label, pack.pack + "/" + subjectOf(change),
                          change.description);
    }
  }
  return text;
}

Outputs claimReports(const Flags& flags) {
  Outputs outputs;
  if (!flags.junit.empty()) outputs.claim("--junit", flags.junit, junitOutput());
  if (flags.markdown.empty()) return outputs;
  const char* stepSummary = std::getenv("GITHUB_STEP_SUMMARY");
  if (stepSummary != nullptr && sameFile(stepSummary, flags.markdown)) {
    outputs.claimEnd("--markdown", flags.markdown);
  } else {
    outputs.claim("--markdown", flags.markdown, markdownOutput());
  }
  return outputs;
}

int runCheck(const Flags& flags) {
  const Outputs outputs = claimReports(flags);
  const Verdict verdict = check(flags.selection);
  cli::printDiagnostics(verdict.warnings);
  for (const PackVerdict& pack : verdict.packs) {
    outputs.spare(pack.goldenFile);
    if (!pack.onlySounds || pack.standing != Standing::Compared) continue;
    cli::printNote(pack.goldenFile.string() + " guards no playback rules; `update` adds them");
  }
  const std::string accept = acceptCommand(flags.selection, verdict);
  if (!flags.junit.empty()) outputs.write(flags.junit, toJunit(verdict, accept));
  if (!flags.markdown.empty()) outputs.write(flags.markdown, toMarkdown(verdict, accept));

  if (flags.json) {
    cli::print(toJson(verdict, accept) + "\n");
  } else if (verdict.passed()) {
    cli::print(fmt::format("{} in {} {}\n", cli::counted(verdict.matching(), "sound"),
                           cli::counted(verdict.packs.size(), "pack"),
                           verdict.matching() == 1 ? "matches" : "match"));
  } else {
    std::string text = listChanges(verdict);
    bool anyHistory = false;
    for (const PackVerdict& pack : verdict.packs) {
      if (const std::string remark = remarkOn(pack); !remark.empty()) text += remark + "\n";
      anyHistory |= !pack.passed() && pack.standing != Standing::NoGoldenFile;
    }
    text += "\n" + cli::styled(stdout, cli::Style::Bold, tally(verdict)) + "\n";
    if (anyHistory) text += "To review: " + reviewCommand(flags.selection) + "\n";
    cli::print(text + "To accept: " + accept + "\n");
  }
  return verdict.passed() ? cli::kExitFine : cli::kExitFound;
}

int runUpdate(const Flags& flags, const CLI::App& command) {
  const auto given = [&](const char* flag, int value) {
    return command.count(flag) > 0 ? std::optional(value) : std::nullopt;
  };
  const Verdict verdict =
      update(flags.selection,
             {given("--rate", flags.settings.sampleRate), given("--bits", flags.settings.bits),
              given("--channels", flags.settings.channels), flags.prune});
  cli::printDiagnostics(verdict.warnings);
  std::string text = listChanges(verdict);
  for (const PackVerdict& pack : verdict.packs) {
    const bool orphan = pack.standing == Standing::NoPack;
    if (pack.written) {
      text += fmt::format("{} {}\n", orphan ? "removed" : "wrote", pack.goldenFile.string());
    } else if (orphan) {
      cli::printWarning(remarkOn(pack) + (pack.onlySounds ? "" : "; --prune removes the file"));
    }
  }
  cli::print((flags.json ? toJson(verdict, "") : text + tally(verdict)) + "\n");
  return cli::kExitFine;
}

int runDiff(const Flags& flags) {
  Outputs outputs;
  outputs.claim("--out", flags.out, diffPageOutput());
  const DiffReport report = diff(flags.selection, flags.diff);
  cli::printDiagnostics(report.verdict.warnings);
  for (const PackVerdict& pack : report.verdict.packs) outputs.spare(pack.goldenFile);
  outputs.write(flags.out, report.html);
  cli::print(flags.json ? toJson(report.verdict, "") + "\n"
                        : fmt::format("{}{}; wrote {}\n", listChanges(report.verdict),
                                      tally(report.verdict), flags.out));
  return cli::kExitFine;
}

void addCheck(CLI::App& program) {
  CLI::App& command = cli::addCommand(
      program, {"check", "Render the packs and compare them with their golden files",
                "uisfx-golden check\n"
                "uisfx-golden check --pack acme --junit golden.xml --markdown golden.md"});
  const auto flags = addSelectionFlags(command);
  command.add_option("--junit", flags->junit, "Also write JUnit XML")->type_name("FILE");
  command.add_option("--markdown", flags->markdown, "Also write a Markdown summary")
      ->type_name("FILE");
  cli::onRun(command, [flags] { return runCheck(*flags); });
}

void addUpdate(CLI::App& program) {
  CLI::App& command = cli::addCommand(
      program, {"update", "Accept the sounds as they are now; a golden file keeps its settings",
                "uisfx-golden update\n"
                "uisfx-golden update --pack acme --cue success\n"
                "uisfx-golden update --rate 44100 --bits 24"});
  const auto flags = addSelectionFlags(command);
  cli::addRenderFlags(command, flags->settings);
  command.add_flag("--prune", flags->prune, "Remove golden files whose packs have vanished")
      ->excludes("--pack")
      ->excludes("--cue");
  cli::onRun(command, [flags, &command] { return runUpdate(*flags, command); });
}

void addDiff(CLI::App& program) {
  CLI::App& command = cli::addCommand(
      program, {"diff", "Write an HTML page that plays and draws each change, before and after",
                "uisfx-golden diff --against main\n"
                "uisfx-golden diff --against dist/ --out changes.html"});
  const auto flags = addSelectionFlags(command);
  command
      .add_option("--against", flags->diff.against,
                  "A rendered folder, a folder of recipes, or a git revision")
      ->type_name("DIR|GIT-REF")
      ->required();
  command.add_option("-o,--out", flags->out, "The page to write (default uisfx-diff.html)")
      ->type_name("FILE");
  command
      .add_option("--limit", flags->diff.limit,
                  "How many sounds get players and pictures (default 200; 0 is all)")
      ->type_name("N")
      ->transform(cli::wholeNumber(0, 1'000'000));
  cli::onRun(command, [flags] { return runDiff(*flags); });
}

}  // namespace
}  // namespace uisfx::golden

int main(int argc, char** argv) {
  return uisfx::cli::runProgram(
      argc, argv,
      {"uisfx-golden", "Keeps a hash of every sound, so that none changes unnoticed.",
       "uisfx-golden update                 record the sounds in golden/\n"
       "uisfx-golden check                  exit 1 if any differs\n"
       "uisfx-golden diff --against main    hear and see what changed"},
      [](CLI::App& program) {
        uisfx::golden::addCheck(program);
        uisfx::golden::addUpdate(program);
        uisfx::golden::addDiff(program);
      });
}
