#include "editing/identity.hpp"

#include <uisfx/document/units.hpp>
#include <uisfx/document/yaml_edit.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace uisfx::studio {
namespace {

using document::Node;
using Items = std::span<const Node* const>;

/// Each of a pair takes the place of the other.
constexpr auto kRivalKeys = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"level", "loudness"}, {"loudness", "level"}, {"cutoff", "ratio"}, {"ratio", "cutoff"}});

bool hasKind(const Node* node, Node::Kind kind) { return node != nullptr && node->kind == kind; }

const Node* valueOf(const Node* map, std::string_view key) {
  return map != nullptr ? map->find(key) : nullptr;
}

/// Each scalar with the keys that lead to it.
using Traits = std::multiset<std::string>;

void addTraits(const Node& node, const std::string& keys, Traits& traits) {
  if (node.entries.empty() && node.items.empty()) traits.insert(keys + ":" + contentOf(&node));
  for (const auto& [key, value] : node.entries) {
    addTraits(*value, fmt::format("{}.{}", keys, key->text), traits);
  }
  for (const Node* item : node.items) addTraits(*item, keys, traits);
}

/// The share of the smaller item's values that the other has too.
double likenessOf(const Node& one, const Node& other) {
  Traits ones;
  Traits others;
  addTraits(one, "", ones);
  addTraits(other, "", others);
  std::vector<std::string> shared;
  std::ranges::set_intersection(ones, others, std::back_inserter(shared));
  return static_cast<double>(shared.size()) /
         static_cast<double>(std::min(ones.size(), others.size()));
}

std::string_view commentBeside(const Node& node) {
  const std::string_view line = node.source->line(node.source->lineOf(node.begin));
  return line.substr(std::min(line.find(" #"), line.size()));
}

class ListVersion {
 public:
  explicit ListVersion(Items items) : items_(items) {
    for (const Node* item : items) contents_.push_back(contentOf(item));
    known_.insert(contents_.begin(), contents_.end());
  }

  std::size_t size() const { return items_.size(); }
  const Node& item(std::size_t at) const { return *items_[at]; }
  const std::string& content(std::size_t at) const { return contents_[at]; }

  std::vector<std::size_t> placesOf(const std::string& content) const {
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at < size(); ++at) {
      if (contents_[at] == content) places.push_back(at);
    }
    return places;
  }

  /// Whether it has an item at that place which `other` has nowhere.
  bool aloneHas(std::size_t at, const ListVersion& other) const {
    return at < size() && !other.known_.contains(contents_[at]);
  }

 private:
  Items items_;
  std::vector<std::string> contents_;
  std::set<std::string> known_;
};

/// An item that was changed is known only where nothing has moved, by being most like itself.
bool changedInPlace(const ListVersion& before, const ListVersion& now, std::size_t index) {
  constexpr double kLeastLikeness = 0.5;
  if (before.size() != now.size()) return false;
  const Node& was = before.item(index);
  const Node& is = now.item(index);
  for (const char* selector : {"when", "unless"}) {
    if (contentOf(was.find(selector)) != contentOf(is.find(selector))) return false;
  }
  const double likeness = likenessOf(was, is);
  for (std::size_t at = 0; at < before.size(); ++at) {
    if (before.content(at) == now.content(at)) continue;
    if (!before.aloneHas(at, now) || !now.aloneHas(at, before)) return false;
    if (at != index && (likenessOf(was, now.item(at)) >= likeness ||
                        likenessOf(before.item(at), is) >= likeness)) {
      return false;
    }
  }
  return likeness >= kLeastLikeness;
}

std::optional<std::size_t> traceItem(const ListVersion& before, const ListVersion& now,
                                     std::size_t index) {
  const std::vector<std::size_t> twins = before.placesOf(before.content(index));
  const std::vector<std::size_t> found = now.placesOf(before.content(index));
  bool sure = false;
  if (twins.size() > 1) {
    sure = found == twins && commentBeside(before.item(index)) == commentBeside(now.item(index));
  } else if (found.empty()) {
    sure = changedInPlace(before, now, index);
  } else if (found.size() == 1) {
    // It may have been changed where it stood, and another changed into what it was.
    const bool doubt = now.aloneHas(index, before) && before.aloneHas(found[0], now);
    if (!doubt) return found[0];
  }
  return sure ? std::optional(index) : std::nullopt;
}

/// Whether what `key` held has gone to another key, as when a cue is renamed.
bool movedToAnotherKey(const Node& before, const Node& now, std::string_view key) {
  const std::string held = contentOf(before.find(key));
  return held != contentOf(now.find(key)) &&
         std::ranges::any_of(now.entries, [&](const document::Entry& entry) {
           return contentOf(entry.value) == held && contentOf(before.find(entry.key->text)) != held;
         });
}

/// Walks down both versions together. A null node is one that is not written.
class PathTracer {
 public:
  PathTracer(const Node& before, const Node& now) : was_(&before), is_(&now) {}

  std::optional<std::string> trace(std::string_view path) && {
    for (const std::string_view step : document::stepsOf(path)) {
      const bool entered = hasKind(was_, Node::Kind::List)
                               ? enterItem(was_->items, std::stoul(std::string(step)))
                               : enterKey(step);
      if (!entered) return std::nullopt;
    }
    if (contentOf(was_) != contentOf(is_)) return std::nullopt;
    return std::move(path_);
  }

 private:
  /// In either version, a lone item may stand for its list.
  bool enterItem(Items items, std::size_t index) {
    if (is_ == nullptr) return false;
    const bool list = is_->kind == Node::Kind::List;
    const Items others = list ? is_->items : Items(&is_, 1);
    const auto place = traceItem(ListVersion(items), ListVersion(others), index);
    if (!place) return false;
    if (list) path_ += fmt::format("[{}]", *place);
    was_ = items[index];
    is_ = others[*place];
    return true;
  }

  bool enterKey(std::string_view key) {
    if (was_ != nullptr && hasKind(is_, Node::Kind::List) && !enterItem({&was_, 1}, 0)) {
      return false;
    }
    for (const auto& [one, rival] : kRivalKeys) {
      if (key == one && contentOf(valueOf(was_, rival)) != contentOf(valueOf(is_, rival))) {
        return false;
      }
    }
    // Writing into a map that was taken out would bring it back. `cues` itself means nothing.
    if (hasKind(valueOf(was_, key), Node::Kind::Map) && !path_.empty() &&
        (valueOf(is_, key) == nullptr || movedToAnotherKey(*was_, *is_, key))) {
      return false;
    }
    path_ += fmt::format("{}{}", path_.empty() ? "" : ".", key);
    was_ = valueOf(was_, key);
    is_ = valueOf(is_, key);
    return true;
  }

  const Node* was_;
  const Node* is_;
  std::string path_;
};

}  // namespace

std::string contentOf(const Node* node) {
  if (node == nullptr) return {};
  if (node->kind == Node::Kind::Scalar) return meaningOf(node->text);
  std::vector<std::string> parts;
  for (const auto& [key, value] : node->entries) {
    parts.push_back(fmt::format("{}:{}", key->text, contentOf(value)));
  }
  std::ranges::sort(parts);
  for (const Node* item : node->items) parts.push_back(contentOf(item));
  return node->items.size() == 1 ? parts[0] : fmt::format("({})", fmt::join(parts, ","));
}

std::string meaningOf(std::string_view scalar) {
  using enum document::Unit;
  for (const document::Unit unit : {Share, Time, Pitch, Gain, Interval, Loudness}) {
    if (const auto number = document::parseQuantity(scalar, unit))
      return fmt::format("{}", *number);
  }
  return fmt::format("{}'{}", scalar.size(), scalar);
}

std::optional<std::string> tracePath(const Node& before, const Node& now, std::string_view path) {
  return PathTracer(before, now).trace(path);
}

}  // namespace uisfx::studio
