

#include <uisfx/document/yaml_edit.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <span>
#include <vector>

#include "yaml_layout.hpp"

namespace uisfx::document {
namespace {

using Lines = std::vector<std::string>;
using Steps = std::span<const std::string_view>;

const Node* childOf(const Node& node, std::string_view step) {
  if (node.kind != Node::Kind::List) return node.find(step);
  std::size_t index = node.items.size();
  std::from_chars(step.data(), step.data() + step.size(), index);
  return index < node.items.size() ? node.items[index] : nullptr;
}

/// As far as a path leads.
struct Reached {
  const Node* node;
  const Node* parent = nullptr;
  std::size_t steps = 0;
};

Reached follow(const Node& root, Steps steps) {
  Reached reached{&root};
  while (reached.steps < steps.size()) {
    const Node* child = childOf(*reached.node, steps[reached.steps]);
    if (child == nullptr) break;
    reached = {child, reached.node, reached.steps + 1};
  }
  return reached;
}

std::string spliced(const Node& root, std::size_t begin, std::size_t end, std::string_view text) {
  return std::string(root.source->text()).replace(begin, end - begin, text);
}

/// A value to insert, in both of YAML's styles.
struct ValueText {
  Lines flow;   ///< Lines after the first continue it.
  Lines block;  ///< Empty if it follows its key on one line.

  ValueText under(std::string_view key, std::size_t indentStep) const {
    ValueText entry{flow, {fmt::format("{}:", key)}};
    entry.flow.front().insert(0, fmt::format("{}: ", key));
    if (block.empty()) entry.block = entry.flow;
    for (const std::string& line : block)
      entry.block.push_back(std::string(indentStep, ' ') + line);
    return entry;
  }

  void brace() {
    flow.front().insert(0, "{");
    flow.back() += "}";
  }
};

class Copier {
 public:
  explicit Copier(const Node& destination) : indentStep_(indentStepOf(destination)) {}

  ValueText spell(const Node& node) const {
    if (node.kind == Node::Kind::Scalar) return {{std::string(node.text)}};
    const bool list = node.kind == Node::Kind::List;
    Lines parts;
    Lines block;
    for (const auto& [name, value] : node.entries) {
      const ValueText entry = spell(*value).under(name->text, indentStep_);
      parts.push_back(entry.flow.front());
      block.insert(block.end(), entry.block.begin(), entry.block.end());
    }
    for (const Node* each : node.items) {
      const ValueText item = spell(*each);
      parts.push_back(item.flow.front());
      const Lines& lines = item.block.empty() ? item.flow : item.block;
      for (const std::string& line : lines)
        block.push_back((&line == &lines[0] ? "- " : "  ") + line);
    }
    const std::string inside = fmt::format("{}", fmt::join(parts, ", "));
    return {{list ? "[" + inside + "]" : "{" + inside + "}"}, node.flow ? Lines{} : block};
  }

  /// Between another map's braces, a long list still has an item a line.
  ValueText spellWhole(const Node& node) const {
    ValueText whole = spell(node);
    if (whole.block.empty() || node.items.size() < 2) return whole;
    whole.flow = {"["};
    for (const Node* item : node.items) whole.flow.push_back(spell(*item).flow.front() + ",");
    whole.flow.back().back() = ']';
    return whole;
  }

 private:
  std::size_t indentStep_;
};

std::string joinLines(const Node& root, const Lines& lines, std::size_t indent) {
  const std::string between = std::string(newlineOf(*root.source)) + std::string(indent, ' ');
  return fmt::format("{}", fmt::join(lines, between));
}

std::string withEntryInFlow(const Node& root, const Node& map, const Lines& entry) {
  const std::string_view text = root.source->text();
  const std::size_t end = endOfFlowContent(map);
  const std::size_t lineStart = end - columnAt(text, end);
  const std::size_t indent = text.find_first_not_of(" -", lineStart) - lineStart;
  const char* separator = text[end - 1] == '{' ? "" : text[end - 1] == ',' ? " " : ", ";
  return spliced(root, end, end, separator + joinLines(root, entry, indent + indentStepOf(root)));
}

/// `key:`, `key: ~` or `key: null`. The node's span is its key's.
std::string withNullFilled(const Node& root, const Reached& null, ValueText entry) {
  const std::string_view text = root.source->text();
  const std::size_t begin = text.find(':', null.node->end) + 1;
  const std::size_t stop = std::min(text.find_first_of("#,}\r\n", begin), text.size());
  const std::size_t end = text.find_last_not_of(" \t", stop - 1) + 1;
  if (null.parent->flow) {
    entry.brace();
    return spliced(root, begin, text.substr(stop, 1) == "," ? stop : end,
                   " " + joinLines(root, entry.flow, 0));
  }
  entry.block.emplace(entry.block.begin(), text.substr(end, lineEndAt(text, end) - end));
  const std::size_t indent = columnAt(text, null.node->begin) + indentStepOf(root);
  return spliced(root, begin, lineEndAt(text, end), joinLines(root, entry.block, indent));
}

std::string withInserted(const Node& root, Steps steps, ValueText value, std::string_view comment) {
  const Reached reached = follow(root, steps);
  const Node& map = *reached.node;
  for (std::size_t at = steps.size(); at-- > reached.steps;) {
    const bool innermost = at + 1 == steps.size();
    if (!innermost) value.brace();
    value = value.under(steps[at], indentStepOf(root));
    if (innermost) value.block.front() += comment;
  }
  const bool fillable =
      map.kind == Node::Kind::Null && reached.parent != nullptr && reached.parent->items.empty();
  if (reached.steps == steps.size() || (map.kind != Node::Kind::Map && !fillable)) {
    throw Error("a value cannot be added at " + map.where().describe());
  }
  if (fillable) return withNullFilled(root, reached, std::move(value));
  if (map.flow) return withEntryInFlow(root, map, value.flow);
  const std::size_t end = endOfBlock(map, &map == &root);
  const std::size_t indent = columnAt(root.source->text(), contentStartOf(map));
  const std::string blankLine = fmt::format("{0}{0}", newlineOf(*root.source));
  const bool spaced = &map == &root && root.source->text().find(blankLine) < end;
  value.block.insert(value.block.begin(), spaced ? 2 : 1, "");
  return spliced(root, end, end, joinLines(root, value.block, indent));
}

}  // namespace

Document parseYaml(const std::filesystem::path& file, std::string_view text) {
  Diagnostics diagnostics;
  Document document = Document::parse(file, text, diagnostics);
  if (diagnostics.failed()) throw InvalidFile(diagnostics.sorted());
  return document;
}

std::vector<std::string_view> stepsOf(std::string_view path) {
  std::vector<std::string_view> steps;
  while (!path.empty()) {
    const std::string_view step = path.substr(0, path.find_first_of(".[]"));
    if (!step.empty()) steps.push_back(step);
    path.remove_prefix(std::min(step.size() + 1, path.size()));
  }
  return steps;
}

const Node* nodeAt(const Node& root, std::string_view path) {
  const auto steps = stepsOf(path);
  const Reached reached = follow(root, steps);
  return reached.steps == steps.size() ? reached.node : nullptr;
}

void Aliases::count(const Node& node) {
  ++uses_[&node];
  for (const Entry& entry : node.entries) count(*entry.value);
  for (const Node* item : node.items) count(*item);
}

bool Aliases::share(std::string_view path) const {
  return uses_.at(follow(root_, stepsOf(path)).node) > 1;
}

std::string withScalar(const Node& root, std::string_view path, std::string_view text) {
  const Node* old = nodeAt(root, path);
  if (old == nullptr) return withInserted(root, stepsOf(path), {{std::string(text)}}, "");
  const std::string_view written = old->where().text();
  const std::size_t quote = written.starts_with('"') || written.starts_with('\'') ? 1 : 0;
  if (old->kind != Node::Kind::Scalar || (quote == 0 && written != old->text)) {
    throw Error("the value at " + old->where().describe() + " must stand on one line");
  }
  return spliced(root, old->begin + quote, old->end - quote, text);
}

std::string withCopy(const Node& root, std::string_view path, const Node& original) {
  std::string name = original.source->path().filename().string();
  std::erase_if(name, [](char letter) { return letter < ' ' || letter > '~'; });
  return withInserted(root, stepsOf(path), Copier(root).spellWhole(original),
                      "  # copied from " + name);
}

}  // namespace uisfx::document
