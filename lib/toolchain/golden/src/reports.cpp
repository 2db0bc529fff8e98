#include <uisfx/document/shell_words.hpp>
#include <uisfx/export/text.hpp>
#include <uisfx/golden/reports.hpp>
#include <uisfx/json/writer.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace uisfx::golden {
namespace {

using document::shellQuoted;
using exporting::markupText;

constexpr std::size_t kMostMarkdownRows = 200;
constexpr std::string_view kJunitOpening = R"(<testsuites name="uisfx-golden">)";
constexpr std::string_view kMarkdownOpening = "### Golden sounds: ";

std::string flagsOf(const Selection& selection) {
  std::string flags;
  const auto add = [&](std::string_view flag, const std::string& value) {
    flags += fmt::format(" {}{}{}", flag, value.starts_with('-') ? '=' : ' ', shellQuoted(value));
  };
  if (selection.packsFolder != selection.usualPacksFolder) add("--packs", selection.packsFolder);
  if (selection.goldenFolder != selection.usualGoldenFolder)
    add("--golden", selection.goldenFolder);
  for (const std::string& pack : selection.packs) add("--pack", pack);
  for (const std::string& glob : selection.cues) add("--cue", glob);
  return flags;
}

json::Value figuresAsJson(const std::optional<Entry>& entry) {
  if (!entry) return {};
  return json::Object{{"channels", entry->channels},
                      {"frames", entry->frames},
                      {"loudness", json::shortest(entry->loudness.value)},
                      {"truePeak", json::shortest(entry->truePeak.value)},
                      {"brightness", json::shortest(entry->brightness)},
                      {"pcmSha256", entry->pcmSha256}};
}

json::Object ruleChangeAsJson(const RuleChange& change) {
  return {{"scope", change.scope}, {"name", change.name}, {"description", change.description}};
}

json::Object packAsJson(const PackVerdict& pack) {
  const auto changeAsJson = [&](const SoundChange& change) {
    return json::Object{{"cue", change.entry().cue},
                        {"take", change.entry().take},
                        {"kind", nameOf(change.kind())},
                        {"description", describe(change, pack.sampleRate)},
                        {"before", figuresAsJson(change.before)},
                        {"after", figuresAsJson(change.after)}};
  };
  const json::Value missing = pack.standing == Standing::NoPack ? "pack" : "golden";
  return {{"pack", pack.pack},
          {"golden", pack.goldenFile.string()},
          {"missing", pack.standing == Standing::Compared ? json::Value() : missing},
          {"goldenSynth", pack.goldenSynth},
          {"written", pack.written},
          {"unchanged", pack.matching.size()},
          {"changes", json::listOf(pack.changes, changeAsJson)},
          {"rules", json::listOf(pack.ruleChanges, ruleChangeAsJson)},
          {"matchIfArranged", json::listOf(pack.matchIfArranged)}};
}

std::string packToJunit(const PackVerdict& pack, std::string_view accept) {
  const std::string remark = remarkOn(pack);
  std::string cases;
  std::size_t failures = 0;
  const auto addFailure = [&](std::string_view name, std::string_view type, std::string_view what) {
    ++failures;
    // GitLab shows only the body, and others only the message.
    cases += fmt::format(
        "    <testcase classname=\"{0}\" name=\"{1}\">\n"
        "      <failure type=\"{2}\" message=\"{3}\">{3}\n{4}To accept: {5}</failure>\n"
        "    </testcase>\n",
        pack.pack, name, type, markupText(what),
        remark.empty() || remark == what ? "" : markupText(remark) + "\n", markupText(accept));
  };
  if (pack.standing != Standing::Compared) {
    addFailure("golden file", "missing", remark);
  } else {
    for (const SoundChange& change : pack.changes) {
      addFailure(change.entry().name(), nameOf(change.kind()),
                 fmt::format("{}: {}", nameOf(change.kind()), describe(change, pack.sampleRate)));
    }
    for (const RuleChange& change : pack.ruleChanges) {
      addFailure("rules of " + subjectOf(change), "rules", "rules: " + change.description);
    }
  }
  for (const std::string& name : pack.matching) {
    cases += fmt::format("    <testcase classname=\"{}\" name=\"{}\"/>\n", pack.pack, name);
  }
  return fmt::format("  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\">\n{}  </testsuite>\n",
                     pack.pack, failures + pack.matching.size(), failures, cases);
}

std::string markdownText(std::string_view text) {
  std::string escaped;
  for (const char letter : json::validUtf8(text)) {
    if (std::string_view("\\`*_[]<>&|~$").find(letter) != std::string::npos) escaped += '\\';
    escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
  }
  return escaped;
}

/// The whole of it, since a page of a user's may start with a pasted summary.
bool isMarkdownReport(std::string_view text) {
  if (!text.starts_with(kMarkdownOpening)) return false;
  std::string lines(text);
  std::erase(lines, '\r');
  lines.erase(lines.find_last_not_of('\n') + 1);
  const std::size_t last = lines.rfind('\n');
  return last == std::string::npos ||
         (lines.find("\n#") == std::string::npos &&
          std::string_view(lines).substr(last).starts_with("\n    uisfx-golden update"));
}

}  // namespace

std::string remarkOn(const PackVerdict& pack) {
  if (pack.standing == Standing::NoGoldenFile) {
    return fmt::format("{} has no golden file {}", pack.pack, pack.goldenFile.string());
  }
  if (pack.standing == Standing::NoPack && pack.onlySounds) {
    return fmt::format(
        "{} has no pack, and does not say where its recipe is: run `update --pack FILE` with the "
        "recipe or, if {} has vanished, `update --prune`",
        pack.goldenFile.string(), pack.pack);
  }
  if (pack.standing == Standing::NoPack) {
    return fmt::format("{} has no pack: {} has vanished, or needs --pack or --packs to be found",
                       pack.goldenFile.string(), pack.pack);
  }
  std::vector<std::string> causes;
  if (!pack.matchIfArranged.empty()) {
    causes.push_back(fmt::format(
        "in {}, an ancestor's rules used to move the notes of {}, which now play as written; to "
        "get the golden sound back, add `arranged: true` to {}",
        pack.pack, fmt::join(pack.matchIfArranged, ", "),
        pack.matchIfArranged.size() == 1 ? "that cue" : "those cues"));
  }
  const auto unexplained = [&](const SoundChange& change) {
    return std::ranges::count(pack.matchIfArranged, change.entry().cue) == 0;
  };
  if (pack.goldenSynth != kSynthRevision && std::ranges::any_of(pack.changes, unexplained)) {
    causes.push_back(fmt::format(
        "the synthesizer revision changed from {} to {} since {} was written, so sounds can differ "
        "though their recipes do not",
        pack.goldenSynth, kSynthRevision, pack.goldenFile.string()));
  }
  return fmt::format("{}", fmt::join(causes, "; also, "));
}

std::string subjectOf(const RuleChange& change) {
  return change.isMix() ? change.scope + " " + change.name : change.name;
}

std::string tally(const Verdict& verdict) {
  std::string text;
  for (const ChangeKind kind : {ChangeKind::Changed, ChangeKind::New, ChangeKind::Vanished}) {
    if (verdict.count(kind) > 0) text += fmt::format("{} {}, ", verdict.count(kind), nameOf(kind));
  }
  if (const std::size_t rules = verdict.ruleChanges(); rules > 0) {
    text += fmt::format("{} rule change{}, ", rules, rules == 1 ? "" : "s");
  }
  return fmt::format("{}{} unchanged", text, verdict.matching());
}

std::string acceptCommand(const Selection& selection, const Verdict& verdict) {
  Selection accepted = selection;
  bool prunes = false;
  bool mayBeLive = false;
  for (const PackVerdict& pack : verdict.packs) {
    prunes |= pack.standing == Standing::NoPack;
    mayBeLive |= pack.standing == Standing::NoPack && pack.onlySounds;
    if (std::ranges::any_of(pack.ruleChanges, &RuleChange::isMix)) accepted.cues.clear();
  }
  prunes = prunes && !mayBeLive;
  if (prunes) accepted.cues.clear();  // The two flags exclude each other.
  return "uisfx-golden update" + flagsOf(accepted) + (prunes ? " --prune" : "");
}

std::string reviewCommand(const Selection& selection) {
  // Not HEAD, which has the change already if it was committed without its golden file.
  return fmt::format("uisfx-golden diff --against $(git log -1 --format=%h -- {}){}",
                     shellQuoted(selection.goldenFolder), flagsOf(selection));
}

std::string toJson(const Verdict& verdict, std::string_view accept) {
  return json::Object{{"passed", verdict.passed()},
                      {"synth", kSynthRevision},
                      {"changed", verdict.count(ChangeKind::Changed)},
                      {"new", verdict.count(ChangeKind::New)},
                      {"vanished", verdict.count(ChangeKind::Vanished)},
                      {"unchanged", verdict.matching()},
                      {"ruleChanges", verdict.ruleChanges()},
                      {"accept", json::textOrNull(verdict.passed() ? "" : accept)},
                      {"packs", json::listOf(verdict.packs, packAsJson)}}
      .text();
}

std::string toJunit(const Verdict& verdict, std::string_view accept) {
  std::string text = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", kJunitOpening);
  for (const PackVerdict& pack : verdict.packs) text += packToJunit(pack, accept);
  return text + "</testsuites>\n";
}

std::string toMarkdown(const Verdict& verdict, std::string_view accept) {
  std::string text = fmt::format("{}{}\n", kMarkdownOpening, tally(verdict));
  if (verdict.passed()) return text;

  std::string remarks;
  std::string rows;
  std::size_t count = 0;
  for (const PackVerdict& pack : verdict.packs) {
    if (const std::string remark = remarkOn(pack); !remark.empty()) {
      remarks += "- " + markdownText(remark) + "\n";
    }
    if (pack.standing != Standing::Compared) continue;
    for (const RuleChange& change : pack.ruleChanges) {
      if (++count > kMostMarkdownRows) continue;
      rows += fmt::format("| `{}/{}` | rules | {} |\n", pack.pack, subjectOf(change),
                          markdownText(change.description));
    }
    for (const SoundChange& change : pack.changes) {
      if (++count > kMostMarkdownRows) continue;
      rows += fmt::format("| `{}/{}` | {} | {} |\n", pack.pack, change.entry().name(),
                          nameOf(change.kind()), describe(change, pack.sampleRate));
    }
  }
  if (!remarks.empty()) text += "\n" + remarks;
  if (count > 0) text += "\n| Sound | Verdict | How |\n|---|---|---|\n" + rows;
  if (count > kMostMarkdownRows) text += fmt::format("\nAnd {} more.\n", count - kMostMarkdownRows);
  return text + fmt::format("\nTo accept:\n\n    {}\n", accept);
}

OutputKind junitOutput() {
  const auto recognises = [](std::string_view start) {
    return start.starts_with("<?xml") && start.find(kJunitOpening) == start.find('<', 1) &&
           start.find(kJunitOpening) != std::string_view::npos;
  };
  return {"a JUnit report of uisfx-golden", recognises};
}

OutputKind markdownOutput() { return {"a Markdown report of uisfx-golden", isMarkdownReport}; }

}  // namespace uisfx::golden
