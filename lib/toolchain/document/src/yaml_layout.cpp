#include "yaml_layout.hpp"

#include <uisfx/core/error.hpp>

#include <algorithm>

namespace uisfx::document {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

bool isAnyOf(char letter, std::string_view letters) {
  return letters.find(letter) != std::string_view::npos;
}

/// Past blanks and comments.
std::size_t nextToken(std::string_view text, std::size_t at) {
  for (;; at = lineEndAt(text, at)) {
    at = std::min(text.find_first_not_of(kBlanks, at), text.size());
    if (at == text.size() || text[at] != '#') return at;
  }
}

std::size_t closingQuote(std::string_view text, std::size_t opening) {
  std::size_t at = opening + 1;
  for (; at < text.size(); ++at) {
    const bool escape = text[opening] == '"' ? text[at] == '\\' : text.substr(at, 2) == "''";
    if (escape) {
      ++at;
    } else if (text[at] == text[opening]) {
      break;
    }
  }
  return at;
}

}  // namespace

std::string_view newlineOf(const TextFile& source) {
  return source.text().find("\r\n") == std::string::npos ? "\n" : "\r\n";
}

std::size_t indentStepOf(const Node& root) {
  const std::string_view text = root.source->text();
  for (const auto& [key, value] : root.entries) {
    if (value->kind != Node::Kind::Map || value->flow) continue;
    const std::size_t inner = columnAt(text, contentStartOf(*value));
    const std::size_t outer = columnAt(text, key->begin);
    if (inner > outer) return inner - outer;
  }
  return 2;
}

std::size_t columnAt(std::string_view text, std::size_t offset) {
  return offset - (text.substr(0, offset).rfind('\n') + 1);
}

std::size_t lineEndAt(std::string_view text, std::size_t offset) {
  return std::min(text.find_first_of("\r\n", offset), text.size());
}

std::size_t contentStartOf(const Node& map) {
  const std::string_view text = map.source->text();
  std::size_t at = map.begin;
  while (at < text.size() && isAnyOf(text[at], "&!")) {
    const std::size_t next = nextToken(text, text.find_first_of(kBlanks, at));
    const bool belongsToKey = !map.flow && next < lineEndAt(text, at);
    if (belongsToKey) break;
    at = next;
  }
  return at;
}

std::size_t endOfBlock(const Node& map, bool topLevel) {
  const std::string_view text = map.source->text();
  const std::size_t start = contentStartOf(map);
  const std::size_t depth = columnAt(text, start);
  std::size_t end = lineEndAt(text, start);
  for (std::size_t at = text.find_first_not_of(kBlanks, end); at < text.size();
       at = text.find_first_not_of(kBlanks, lineEndAt(text, at))) {
    const std::size_t column = columnAt(text, at);
    const std::string_view marker = column == 0 ? text.substr(at, 3) : "";
    if (text[at] == '#') {
      // A deeper one may be a line of a block scalar.
      if (column <= depth && !topLevel) continue;
    } else if (column < depth || marker == "---" || marker == "...") {
      break;
    }
    end = lineEndAt(text, at);
  }
  return end;
}

std::size_t endOfFlowContent(const Node& map) {
  const std::string_view text = map.source->text();
  std::size_t last = contentStartOf(map);
  int depth = 1;
  for (std::size_t at = last + 1; text[contentStartOf(map)] == '{' && at < text.size(); ++at) {
    if (isAnyOf(text[at], kBlanks)) at = nextToken(text, at);
    if (at == text.size()) break;
    if (isAnyOf(text[at], "\"'") && isAnyOf(text[last], "{[,:")) at = closingQuote(text, at);
    if (at >= text.size()) break;
    if (isAnyOf(text[at], "{[")) ++depth;
    if (isAnyOf(text[at], "}]") && --depth == 0) return last + 1;
    last = at;
  }
  throw Error("put braces round the map at " + map.where().describe() + " to add a key to it");
}

}  // namespace uisfx::document
