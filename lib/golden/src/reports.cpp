#include <uisfx/export/text.hpp>
#include <uisfx/golden/reports.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

namespace uisfx::golden {
namespace {

using exporting::jsonString;
using exporting::markupText;

constexpr std::size_t kMostMarkdownRows = 200;

std::string shellQuoted(const std::string& word) {
  const auto isPlain = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view("-_./").find(letter) != std::string::npos;
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), isPlain)) return word;
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string{letter};
  return quoted + "'";
}

std::string flagsOf(const Selection& selection) {
  std::string flags;
  if (!selection.packsFolder.empty()) flags += " --packs " + shellQuoted(selection.packsFolder);
  if (selection.goldenFolder != kDefaultGoldenFolder) {
    flags += " --golden " + shellQuoted(selection.goldenFolder);
  }
  for (const std::string& pack : selection.packs) flags += " --pack " + shellQuoted(pack);
  for (const std::string& glob : selection.cues) flags += " --cue " + shellQuoted(glob);
  return flags;
}

std::string figuresToJson(const std::optional<Entry>& entry) {
  if (!entry) return "null";
  return fmt::format(
      R"({{"channels": {}, "frames": {}, "loudness": {}, "truePeak": {}, "brightness": {}, )"
      R"("pcmSha256": "{}"}})",
      entry->channels, entry->frames, entry->loudness.value, entry->truePeak.value,
      entry->brightness, entry->pcmSha256);
}

std::string packToJson(const PackVerdict& pack) {
  std::vector<std::string> changes;
  for (const Change& change : pack.changes) {
    changes.push_back(fmt::format(
        R"({{"cue": "{}", "take": {}, "kind": "{}", "description": {}, "before": {}, "after": {}}})",
        change.entry().cue, change.entry().take, nameOf(change.kind()),
        jsonString(describe(change, pack.sampleRate)), figuresToJson(change.before),
        figuresToJson(change.after)));
  }
  const char* missing = pack.standing == Standing::NoPack ? R"("pack")" : R"("golden")";
  return fmt::format(
      R"({{"pack": "{}", "golden": {}, "missing": {}, "goldenSynth": {}, "written": {}, )"
      R"("unchanged": {}, "changes": [{}]}})",
      pack.pack, jsonString(pack.goldenFile.string()),
      pack.standing == Standing::Compared ? "null" : missing, pack.goldenSynth, pack.written,
      pack.matching.size(), fmt::join(changes, ", "));
}

std::string packToJunit(const PackVerdict& pack, std::string_view accept) {
  const std::string remark = remarkOn(pack);
  std::string cases;
  std::size_t failures = 0;
  const auto addFailure = [&](std::string_view name, std::string_view type, std::string_view what) {
    ++failures;
    cases += fmt::format(
        "    <testcase classname=\"{}\" name=\"{}\">\n"
        "      <failure type=\"{}\" message=\"{}\">{}To accept: {}</failure>\n"
        "    </testcase>\n",
        pack.pack, name, type, markupText(what), remark.empty() ? "" : markupText(remark) + "\n",
        markupText(accept));
  };
  if (pack.standing != Standing::Compared) {
    addFailure("golden file", "missing", remark);
  } else {
    for (const Change& change : pack.changes) {
      addFailure(change.entry().name(), nameOf(change.kind()),
                 fmt::format("{}: {}", nameOf(change.kind()), describe(change, pack.sampleRate)));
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
  for (const char letter : text) {
    if (std::string_view("\\`*_[]<>&|~$").find(letter) != std::string::npos) escaped += '\\';
    escaped += letter == '\n' ? ' ' : letter;
  }
  return escaped;
}

}  // namespace

std::string remarkOn(const PackVerdict& pack) {
  if (pack.standing == Standing::NoGoldenFile) {
    return fmt::format("{} has no golden file {}", pack.pack, pack.goldenFile.string());
  }
  if (pack.standing == Standing::NoPack) {
    return fmt::format("{} has no pack: {} has vanished, or needs --pack or --packs to be found",
                       pack.goldenFile.string(), pack.pack);
  }
  if (pack.passed() || pack.goldenSynth == kSynthRevision) return {};
  return fmt::format(
      "the synthesizer revision changed from {} to {} since {} was written, so sounds can differ "
      "though their recipes do not",
      pack.goldenSynth, kSynthRevision, pack.goldenFile.string());
}

std::string tally(const Verdict& verdict) {
  std::string text;
  for (const ChangeKind kind : {ChangeKind::Changed, ChangeKind::New, ChangeKind::Vanished}) {
    if (verdict.count(kind) > 0) text += fmt::format("{} {}, ", verdict.count(kind), nameOf(kind));
  }
  return fmt::format("{}{} unchanged", text, verdict.matching());
}

std::string acceptCommand(const Selection& selection, const Verdict& verdict) {
  const auto isOrphan = [](const PackVerdict& pack) { return pack.standing == Standing::NoPack; };
  const bool prunes = std::any_of(verdict.packs.begin(), verdict.packs.end(), isOrphan);
  return "uisfx-golden update" + flagsOf(selection) + (prunes ? " --prune" : "");
}

std::string reviewCommand(const Selection& selection) {
  // Not HEAD, which has the change already if it was committed without its golden file.
  return fmt::format("uisfx-golden diff --against $(git log -1 --format=%h -- {}){}",
                     shellQuoted(selection.goldenFolder), flagsOf(selection));
}

std::string toJson(const Verdict& verdict, std::string_view accept) {
  std::vector<std::string> packs(verdict.packs.size());
  std::transform(verdict.packs.begin(), verdict.packs.end(), packs.begin(), packToJson);
  return fmt::format(
      R"({{"passed": {}, "synth": {}, "changed": {}, "new": {}, "vanished": {}, "unchanged": {}, )"
      R"("accept": {}, "packs": [{}]}})",
      verdict.passed(), kSynthRevision, verdict.count(ChangeKind::Changed),
      verdict.count(ChangeKind::New), verdict.count(ChangeKind::Vanished), verdict.matching(),
      verdict.passed() || accept.empty() ? "null" : jsonString(accept), fmt::join(packs, ", "));
}

std::string toJunit(const Verdict& verdict, std::string_view accept) {
  std::string text =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"uisfx-golden\">\n";
  for (const PackVerdict& pack : verdict.packs) text += packToJunit(pack, accept);
  return text + "</testsuites>\n";
}

std::string toMarkdown(const Verdict& verdict, std::string_view accept) {
  std::string text = fmt::format("### Golden sounds: {}\n", tally(verdict));
  if (verdict.passed()) return text;

  std::string remarks;
  std::string rows;
  std::size_t count = 0;
  for (const PackVerdict& pack : verdict.packs) {
    if (const std::string remark = remarkOn(pack); !remark.empty()) {
      remarks += "- " + markdownText(remark) + "\n";
    }
    if (pack.standing != Standing::Compared) continue;
    for (const Change& change : pack.changes) {
      if (++count > kMostMarkdownRows) continue;
      rows += fmt::format("| `{}/{}` | {} | {} |\n", pack.pack, change.entry().name(),
                          nameOf(change.kind()), describe(change, pack.sampleRate));
    }
  }
  if (!remarks.empty()) text += "\n" + remarks;
  if (count > 0) text += "\n| Sound | Verdict | How |\n|---|---|---|\n" + rows;
  if (count > kMostMarkdownRows) text += fmt::format("\nAnd {} more.\n", count - kMostMarkdownRows);
  text += "\nTo accept:\n\n    ";
  for (const char letter : accept) text += letter == '\n' ? "\n    " : std::string{letter};
  return text + "\n";
}

}  // namespace uisfx::golden
