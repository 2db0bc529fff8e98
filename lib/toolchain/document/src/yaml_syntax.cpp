#include "yaml_syntax.hpp"

#include <uisfx/document/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace uisfx::document {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

Unparsable tabIndentation(const TextFile& source, std::size_t at) {
  return unparsable(source, at, at + 1, "this line is indented with a tab",
                    "YAML allows only spaces for indentation");
}

Unparsable unclosedQuote(const Node& scalar) {
  return unparsable(*scalar.source, scalar.begin, scalar.begin + 1, "this quote is never closed");
}

std::size_t pastClosingQuote(std::string_view text, std::size_t opening) {
  const char mark = text[opening];
  for (std::size_t at = opening + 1; at < text.size(); ++at) {
    const bool escape = mark == '"' ? text[at] == '\\' : text.substr(at).starts_with("''");
    if (escape) {
      ++at;
    } else if (text[at] == mark) {
      return at + 1;
    }
  }
  return kNowhere;
}

/// A slip on one line that would derail the parser there or on the next.
std::optional<Unparsable> slipOnLine(const TextFile& source, int number) {
  const std::string_view line = source.line(number);
  const auto start = static_cast<std::size_t>(line.data() - source.text().data());
  const std::size_t first = line.find_first_not_of(" \t");
  if (first == kNowhere || line[first] == '#') return std::nullopt;
  if (const std::size_t tab = line.find('\t'); tab < first) {
    return tabIndentation(source, start + tab);
  }
  if (line.starts_with("```")) {
    return unparsable(source, start, start + 3, "this is a Markdown code fence, not YAML",
                      "delete the fence lines");
  }
  const std::size_t colon = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz-_ ", first);
  if (colon != kNowhere && colon > first && colon + 1 < line.size() && line[colon] == ':' &&
      line[colon + 1] != ' ' && line[colon + 1] != '\t') {
    return unparsable(source, start + colon, start + colon + 1, "a space must follow this colon",
                      typographyHint(line.substr(colon + 1, 3)));
  }
  if (line[first] == '-' && line.find_first_not_of("- \t", first) == first + 1) {
    return unparsable(source, start + first, start + first + 1,
                      "a space must follow the dash of a list item");
  }
  return std::nullopt;
}

/// A value that starts with a character that YAML keeps for itself, or goes on after its end.
std::optional<Unparsable> textNeedingQuotes(const TextFile& source, const SyntaxError& error,
                                            std::size_t at) {
  const std::string_view text = source.text();
  const auto startingAt = [&](std::size_t begin) {
    return unparsable(source, begin, begin + 1,
                      fmt::format("text that starts with {} needs quotes", text[begin]),
                      "put the whole value in quotes");
  };
  if (at >= text.size()) return std::nullopt;
  const std::size_t lineStart = text.substr(0, at).rfind('\n') + 1;
  const std::string_view before = text.substr(lineStart, at - lineStart);
  if (contains(error.message, "block scalar") && !error.openBracket) {
    const std::size_t sign = before.find_last_of("|>");
    if (sign != kNowhere) return startingAt(lineStart + sign);
  }
  if (error.message == "unknown token" && contains("@`%|>?", text.substr(at, 1))) {
    return text.substr(at).starts_with("```") ? std::nullopt : std::optional(startingAt(at));
  }
  const std::size_t last = before.find_last_not_of(" \t");
  if (last == kNowhere) return std::nullopt;
  if (before[last] == ':' && contains("-?,", text.substr(at, 1))) return startingAt(at);
  const bool noName = contains(error.message, "anchor") || contains(error.message, "alias") ||
                      contains(error.message, "tag");
  if (const std::size_t sign = before.find_last_of("&*!");
      noName && sign != kNowhere && !contains(error.message, "not defined")) {
    return startingAt(lineStart + sign);
  }
  if (!error.openBracket && contains("]}\"'", before.substr(last, 1)) &&
      !contains("]}", text.substr(at, 1)) && error.message.starts_with("end of")) {
    return unparsable(
        source, at, at + 1,
        fmt::format("this follows a value that ended at the {} before it", before[last]),
        "put the whole value in quotes; inside single quotes, write ' twice");
  }
  return std::nullopt;
}

std::pair<std::string, std::string> reworded(const SyntaxError& error, std::string_view line) {
  if (contains(error.message, "anchor is not defined")) {
    return {"this alias has no anchor before it",
            "text or a pattern that starts with * needs quotes"};
  }
  if (contains(error.message, "invalid unicode")) {
    return {"the escape before this is half of a UTF-16 pair, or no character",
            "write the character itself"};
  }
  if (contains(error.message, "escape") || contains(error.message, "hex number")) {
    return {"a backslash in double quotes starts an escape, and this is not one",
            "use single quotes, and / in paths"};
  }
  if (error.message == "illegal flow end") return {"this bracket closes nothing", ""};
  if (error.message == "illegal map value" &&
      (line.find(": ") != line.rfind(": ") || (contains(line, ": ") && line.ends_with(':')))) {
    return {"a second colon on this line starts a map where none can be",
            "put text that has a colon in quotes, and several keys in {braces}"};
  }
  if (error.message.starts_with("illegal map") || error.message.starts_with("end of") ||
      error.message == "illegal block entry") {
    return {"this does not line up with what is above it",
            "keys of one map, and items of one list, need the same indentation; "
            "check also that the line above has its colon"};
  }
  return {"this is not valid YAML: " + error.message, ""};
}

}  // namespace

Unparsable unparsable(const TextFile& source, std::size_t begin, std::size_t end,
                      std::string message, std::string help) {
  const auto within = [&](std::size_t at) {
    return static_cast<std::uint32_t>(std::min(at, source.text().size()));
  };
  return {{Severity::Error,
           std::move(message),
           {source.shared_from_this(), within(begin), within(end)},
           std::move(help)}};
}

Unparsable tooDeep(const TextFile& source, std::size_t at) {
  return unparsable(source, at, at + 1,
                    fmt::format("nesting is deeper than the limit of {} levels", kDeepestNesting));
}

Unparsable tooManyNodes(const TextFile& source, std::size_t at) {
  return unparsable(source, at, at + 1,
                    "the file has more than the limit of " + withCommas(kMostNodes) +
                        " nodes, with aliases expanded");
}

void requireText(const TextFile& source) {
  const std::string& text = source.text();
  const auto control = std::ranges::find_if(text, [](char letter) {
    return static_cast<unsigned char>(letter) < ' ' && !contains("\t\r\n", {&letter, 1});
  });
  if (control != text.end()) {
    const auto at = static_cast<std::size_t>(control - text.begin());
    throw unparsable(source, at, at + 1,
                     fmt::format("the file holds the control character U+{:04X}", int{*control}),
                     *control == 0
                         ? "it is binary, or UTF-16 with no byte-order mark; save it as UTF-8"
                         : "delete it");
  }
  if (!source.whole()) {
    throw unparsable(source, text.size(), text.size(),
                     "the next character is not valid in the file's encoding",
                     "save the file as UTF-8; it may be Windows-1252 or Latin-1 now");
  }
  if (text.starts_with("\uFEFF")) {
    throw unparsable(source, 0, 3, "the file starts with two byte-order marks", "delete one");
  }
  const std::size_t marker = text.starts_with("<<<<<<< ") ? 0 : text.find("\n<<<<<<< ");
  if (marker != kNowhere) {
    const std::size_t at = text.find('<', marker);
    throw unparsable(source, at, at + 7, "the file has merge-conflict markers",
                     "resolve the conflict");
  }
}

void checkDirectives(const TextFile& source) {
  const std::string_view text = source.text();
  for (std::size_t at = text.find('%'); at != kNowhere; at = text.find('%', at + 1)) {
    if (at > 0 && text[at - 1] != '\n') continue;
    const std::string_view word = text.substr(at, text.find_first_of(" \t\r\n", at) - at);
    if (word == "%TAG") continue;
    if (word != "%YAML") {
      throw unparsable(source, at, at + word.size(),
                       "a line that starts with % is a YAML directive, and this one is unknown",
                       "delete it; a comment starts with #");
    }
    const std::size_t version = text.find_first_not_of(" \t", at + word.size());
    if (version == kNowhere || !text.substr(version).starts_with("1.")) {
      throw unparsable(source, at, at + word.size(), "only YAML 1.x can be read",
                       "delete this line");
    }
  }
}

void refuseTag(const TextFile& source, std::size_t offset, std::string_view tag, Node::Kind kind) {
  constexpr std::string_view kStandard = "tag:yaml.org,2002:";
  const std::string_view text = source.text();
  // The parser says "?" for no tag, and "!" for a value in quotes as well as for a bare `!`.
  if (tag.empty() || tag == "?") return;
  if (tag == "!" && (kind != Node::Kind::Scalar || !text.substr(offset).starts_with('!'))) return;
  if (tag.starts_with(kStandard)) {
    const std::string_view type = tag.substr(kStandard.size());
    const bool scalar =
        type == "str" || type == "int" || type == "float" || type == "bool" || type == "merge";
    if (kind == Node::Kind::Scalar ? scalar : type == (kind == Node::Kind::Map ? "map" : "seq")) {
      return;
    }
  }
  const std::size_t begin = std::min(text.find('!', offset), text.size());
  const std::string_view written =
      text.substr(begin, text.find_first_of(" \t\r\n,]}", begin) - begin);
  throw unparsable(source, begin, begin + written.size(),
                   quote(written) + " is a YAML tag, and tags are not supported",
                   written.starts_with("!inc") || written == "!import"
                       ? "write the value in place; a pack can take in another file with `extends`"
                       : "delete it, or put text that starts with ! in quotes");
}

void refuseTabBefore(const TextFile& source, std::size_t offset) {
  const std::string& text = source.text();
  std::size_t tab = kNowhere;
  for (; offset > 0 && (text[offset - 1] == ' ' || text[offset - 1] == '\t'); --offset) {
    if (text[offset - 1] == '\t') tab = offset - 1;
  }
  if (tab != kNowhere && offset > 0 && text[offset - 1] == '\n') throw tabIndentation(source, tab);
}

void findScalarSpan(Node& scalar, std::string_view value) {
  const std::string& text = scalar.source->text();
  std::size_t begin = scalar.begin;
  while (text[begin] == '&' || text[begin] == '!') {
    begin = text.find_first_not_of(" \t\r\n", text.find_first_of(" \t\r\n", begin));
    begin = std::min(begin, text.size());
  }
  scalar.begin = static_cast<std::uint32_t>(begin);
  std::size_t end = begin + value.size();
  if (text[begin] == '"' || text[begin] == '\'') {
    end = pastClosingQuote(text, begin);
    if (end == kNowhere) throw unclosedQuote(scalar);
  } else if (text.compare(begin, value.size(), value) != 0) {
    end = std::min({text.find_first_of("\r\n", begin), text.size(), end});
  }
  scalar.end = static_cast<std::uint32_t>(end);
}

Unparsable explainSyntaxError(const TextFile& source, const SyntaxError& error) {
  const std::size_t at = std::min(error.offset, source.text().size());
  const Node* last = error.lastScalar;
  const int number = source.lineOf(at);
  const int lastLine = last != nullptr ? source.lineOf(last->begin) : 1;
  if (last != nullptr && last->quoted && source.lineOf(last->end) > lastLine) {
    return unclosedQuote(*last);
  }
  if (contains(error.message, "EOF in scalar")) {
    const std::size_t opening = source.text().find_first_of("\"'", last != nullptr ? last->end : 0);
    return unparsable(source, opening, opening + 1, "this quote is never closed");
  }
  if (contains(error.message, "hex number")) {
    // The parser has read all of the escape's digits, which may run on to the next line.
    const std::size_t escape = source.text().rfind('\\', at - 1);
    auto [message, help] = reworded(error, "");
    return unparsable(source, escape, escape + 2, std::move(message), std::move(help));
  }
  if (auto slip = textNeedingQuotes(source, error, at)) return *std::move(slip);
  if (error.openBracket && contains(error.message, "flow")) {
    Unparsable problem =
        unparsable(source, *error.openBracket, *error.openBracket + 1,
                   "this bracket is not closed, or a comma is missing inside it",
                   "inside braces, text needs quotes if it has a bracket, a quote, ': ' or ' #'");
    problem.diagnostic.notes.push_back(
        {"reading stopped here", unparsable(source, at, at + 1, "").diagnostic.where});
    return problem;
  }
  for (int line = lastLine; line <= number; ++line) {
    if (auto slip = slipOnLine(source, line)) return *std::move(slip);
  }
  auto [message, help] = reworded(error, source.line(number));
  if (std::string hint = typographyHint(source.line(number)); !hint.empty()) help = std::move(hint);
  return unparsable(source, at, at + 1, std::move(message), std::move(help));
}

}  // namespace uisfx::document
