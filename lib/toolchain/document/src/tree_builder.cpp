#include "tree_builder.hpp"

#include <uisfx/document/text.hpp>

#include <algorithm>
#include <memory>
#include <unordered_map>
#include <utility>

#include "yaml_quirks.hpp"

namespace uisfx::document {

template <class T>
std::span<const T> TreeBuilder::keep(std::span<const T> values) {
  if (values.empty()) return {};
  T* kept = arena_.allocate_object<T>(values.size());
  std::uninitialized_copy(values.begin(), values.end(), kept);
  return {kept, values.size()};
}

SyntaxError TreeBuilder::context(std::string message, std::size_t offset) const {
  SyntaxError error{std::move(message), offset, lastScalar_};
  for (const OpenNode& each : open_) {
    if (each.node->flow && contains("[{", each.node->where().text())) {
      error.openBracket = each.node->begin;
    }
  }
  return error;
}

void TreeBuilder::OnDocumentStart(const YAML::Mark& mark) {
  documentStart_ = static_cast<std::size_t>(mark.pos);
}

void TreeBuilder::OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) {
  const std::string_view text = source_.text();
  // An empty second document is only a closing `---`, unless the parser is stuck before the end.
  if (root_ != nullptr && static_cast<std::size_t>(mark.pos) >= text.size()) return;
  Node* node = make(Node::Kind::Null, mark);
  const bool inMap = !open_.empty() && open_.back().node->kind == Node::Kind::Map;
  if (inMap && (children_.size() - open_.back().firstChild) % 2 == 1) {
    node->begin = children_.back()->begin;
    node->end = children_.back()->end;
  } else if (inMap) {
    for (const std::string_view word : {"~", "null", "Null", "NULL"}) {
      if (!text.substr(node->begin).starts_with(word)) continue;
      node->kind = Node::Kind::Scalar;
      node->text = word;
      node->end = node->begin + static_cast<std::uint32_t>(word.size());
    }
  }
  attach({node}, anchor);
}

void TreeBuilder::OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) {
  const auto at = static_cast<std::size_t>(mark.pos);
  if (anchor >= anchors_.size() || anchors_[anchor].node == nullptr) {
    throw unparsable(source_, at, at + 1, "this alias is inside the value that it stands for");
  }
  const Subtree subtree = anchors_[anchor];
  if (open_.size() + subtree.height > kDeepestNesting) throw tooDeep(source_, at);
  count(subtree.size, at);
  attach(subtree, YAML::NullAnchor);
}

void TreeBuilder::OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                           const std::string& parsed) {
  Node* node = make(Node::Kind::Scalar, mark);
  refuseTag(source_, node->begin, tag, node->kind);
  std::string value = valueFromParser(parsed, false);
  node->quoted = tag == "!";
  findScalarSpan(*node, value);
  if (source_.text()[node->begin] == '"') value = valueFromParser(parsed, true);
  node->text = std::string_view(source_.text()).substr(node->begin, node->end - node->begin);
  if (value.size() > kLongestValue) {
    diagnostics_.error(node->where(), "this value is longer than the limit of " +
                                          withCommas(kLongestValue) + " bytes");
    node->kind = Node::Kind::Broken;
    node->text = {};
  } else if (node->text != value) {
    node->text = {keep<char>(value).data(), value.size()};
  }
  lastScalar_ = node;
  attach({node}, anchor);
}

void TreeBuilder::OnSequenceStart(const YAML::Mark& mark, const std::string& tag,
                                  YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
  open(Node::Kind::List, mark, tag, anchor, style);
}

void TreeBuilder::OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                             YAML::EmitterStyle::value style) {
  open(Node::Kind::Map, mark, tag, anchor, style);
}

Node* TreeBuilder::make(Node::Kind kind, const YAML::Mark& mark) {
  if (root_ != nullptr) {
    const bool marked = source_.text().compare(documentStart_, 3, "---") == 0;
    throw unparsable(
        source_, documentStart_, documentStart_ + (marked ? 3 : 1),
        marked ? "a second YAML document starts here" : "this comes after the end of the document",
        marked ? "a file holds one document" : "check its indentation and brackets");
  }
  const std::size_t size = source_.text().size();
  const std::size_t at = std::min(static_cast<std::size_t>(mark.pos), size);
  count(1, at);
  if (kind != Node::Kind::Null && (open_.empty() || !open_.back().node->flow)) {
    refuseTabBefore(source_, at);
  }
  return copy({.kind = kind,
               .begin = static_cast<std::uint32_t>(at),
               .end = static_cast<std::uint32_t>(std::min(at + 1, size)),
               .source = &source_});
}

void TreeBuilder::count(std::size_t nodes, std::size_t at) {
  nodeCount_ += nodes;
  if (nodeCount_ > kMostNodes) throw tooManyNodes(source_, at);
}

void TreeBuilder::attach(const Subtree& subtree, YAML::anchor_t anchor) {
  if (anchor != YAML::NullAnchor) {
    anchors_.resize(std::max(anchors_.size(), anchor + 1));
    anchors_[anchor] = subtree;
  }
  if (open_.empty()) {
    root_ = subtree.node;
    return;
  }
  open_.back().height = std::max(open_.back().height, subtree.height + 1);
  children_.push_back(subtree.node);
}

void TreeBuilder::open(Node::Kind kind, const YAML::Mark& mark, const std::string& tag,
                       YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
  Node* node = make(kind, mark);
  refuseTag(source_, node->begin, tag, kind);
  node->flow = style == YAML::EmitterStyle::Flow;
  if (open_.size() == kDeepestNesting) throw tooDeep(source_, node->begin);
  open_.push_back({node, anchor, children_.size(), nodeCount_ - 1});
}

void TreeBuilder::close() {
  const OpenNode closing = open_.back();
  open_.pop_back();
  const std::span<const Node* const> children = std::span(children_).subspan(closing.firstChild);
  if (closing.node->kind == Node::Kind::List) {
    closing.node->items = keep(children);
  } else {
    closing.node->entries = keep<Entry>(pairUp(children));
  }
  children_.resize(closing.firstChild);
  attach({closing.node, nodeCount_ - closing.countBefore, closing.height}, closing.anchor);
}

std::vector<Entry> TreeBuilder::pairUp(std::span<const Node* const> children) {
  std::vector<Entry> entries;
  std::vector<Entry> inherited;
  entries.reserve(children.size() / 2);
  for (std::size_t at = 0; at + 1 < children.size() && !diagnostics_.full(); at += 2) {
    Entry entry{children[at], children[at + 1]};
    if (entry.key->kind == Node::Kind::Broken) continue;
    if (entry.key->kind != Node::Kind::Scalar) {
      diagnostics_.error(entry.key->where(), "a key must be a plain word");
    } else if (entry.key->text == "<<" && !entry.key->quoted) {
      merge(*entry.value, inherited);
    } else if (entry.value->kind != Node::Kind::Null || mendFlowEntry(entry, entries)) {
      entries.push_back(entry);
    }
  }
  const std::size_t written = entries.size();
  entries.insert(entries.end(), inherited.begin(), inherited.end());
  dropRepeats(entries, written);
  return entries;
}

/// Reports the slips that YAML reads as a key with no value. Returns whether to keep the entry.
bool TreeBuilder::mendFlowEntry(Entry& entry, std::vector<Entry>& before) {
  const std::string& text = source_.text();
  const Node& key = *entry.key;
  if (key.quoted || key.text.empty() || text[key.end] == ':') return true;
  const auto broken = [&](const Node& node) {
    Node* marked = copy(node);
    marked->kind = Node::Kind::Broken;
    return marked;
  };

  if (const std::size_t colon = key.text.find(':'); colon != std::string_view::npos) {
    diagnostics_.error(key.where(), "a space must follow the colon in " + quote(key.text),
                       typographyHint(key.text));
    Node* word = copy(key);
    word->text = key.text.substr(0, colon);
    entry = {word, broken(key)};
    return true;
  }
  const Node* previous = before.empty() ? nullptr : before.back().value;
  if (previous == nullptr || previous->kind != Node::Kind::Scalar || previous->end >= key.begin ||
      text[previous->end] != ',') {
    diagnostics_.error(key.where(), quote(key.text) + " has no colon and no value");
    entry.value = broken(key);
    return false;
  }
  const Location both{source_.shared_from_this(), previous->begin, key.end};
  if (previous->end + 1 == key.begin && isDigit(text[previous->end - 1]) && isDigit(key.text[0])) {
    diagnostics_.error(both, quote(both.text()) + " has a comma in a number",
                       "write a decimal point, and no thousands separator");
    before.back().value = broken(*previous);
  } else {
    diagnostics_.error(key.where(), quote(key.text) + " has no colon and no value",
                       "inside braces a comma ends a value; put text that has one in quotes, "
                       "and a list in [brackets]");
  }
  return false;
}

void TreeBuilder::merge(const Node& value, std::vector<Entry>& inherited) {
  const Node* single = &value;
  for (const Node* map :
       value.kind == Node::Kind::List ? value.items : std::span<const Node* const>(&single, 1)) {
    if (map->kind != Node::Kind::Map) {
      diagnostics_.error(map->where(), "`<<` merges only a map or a list of maps");
      return;
    }
    inherited.insert(inherited.end(), map->entries.begin(), map->entries.end());
  }
}

/// The first of each key stays. A repeat is a mistake only among the first `written` entries.
void TreeBuilder::dropRepeats(std::vector<Entry>& entries, std::size_t written) {
  constexpr std::size_t kWorthIndexing = 16;
  std::unordered_map<std::string_view, const Node*> index;
  std::size_t kept = 0;
  const auto firstOf = [&](const Node* key) {
    if (entries.size() > kWorthIndexing) {
      const auto [slot, fresh] = index.emplace(key->text, key);
      return fresh ? nullptr : slot->second;
    }
    for (const Entry& earlier : std::span(entries).first(kept)) {
      if (earlier.key->text == key->text) return earlier.key;
    }
    return static_cast<const Node*>(nullptr);
  };
  for (std::size_t at = 0; at < entries.size(); ++at) {
    const Node* key = entries[at].key;
    const Node* first = firstOf(key);
    if (first == nullptr) {
      entries[kept++] = entries[at];
    } else if (at < written && !diagnostics_.full()) {
      diagnostics_.add({.message = "repeated key " + quote(key->text),
                        .where = key->where(),
                        .help = "keep one, and move anything that is under the other to it",
                        .notes = {{"it is first set here", first->where()}}});
    }
  }
  entries.resize(kept);
}

}  // namespace uisfx::document
