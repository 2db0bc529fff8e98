#include "instrument_changes.hpp"

#include <uisfx/document/reading.hpp>
#include <uisfx/document/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sound_tables.hpp"

namespace uisfx::recipe {
namespace {

using NodeList = std::vector<const Node*>;

/// What a folded definition adds to the files' nodes.
struct FoldedNodes {
  std::deque<Node> nodes;
  std::deque<NodeList> lists;
  std::deque<std::vector<Entry>> maps;
};

/// A lone item stands for its list.
NodeList itemsOf(const Node* list) {
  if (list == nullptr) return {};
  if (list->kind != Node::Kind::List) return {list};
  return {list->items.begin(), list->items.end()};
}

/// Whether a map that has `key` cannot also have `other`.
bool displaces(const Shape& record, std::string_view key, std::string_view other) {
  const Field* field = record.field(key);
  if (field == nullptr || key == other) return false;
  return (field->alternative && record.field(other)->alternative) ||
         (key == "cutoff" && other == "ratio") || (key == "ratio" && other == "cutoff");
}

std::vector<std::string> layerNamesOf(const NodeList& layers) {
  std::vector<std::string> names;
  for (const Node* layer : layers) {
    const Node* name = layer->find("name");
    names.emplace_back(name != nullptr ? name->text : "");
  }
  return names;
}

std::string numberingOf(std::size_t count) {
  if (count == 0) return "the list is empty, so write it whole";
  return fmt::format("they count from 0, so the last is {}", count - 1);
}

class InstrumentFolder {
 public:
  explicit InstrumentFolder(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  std::shared_ptr<const Node> run(const Node& model, const Node& own) {
    const Shape& shape = instrumentType().shape->formOf(own);
    NodeList layers = itemsOf(model.find("layers"));
    if (const Node* change = own.find("change")) {
      changeLayers(*shape.field("layers")->shape->parts[0], layers, *change, *own.find("like"));
    }
    const Node* added = own.find("layers");
    for (const Node* layer : itemsOf(added)) layers.push_back(layer);

    std::vector<Entry> entries(model.entries.begin(), model.entries.end());
    for (const Entry& entry : own.entries) {
      if (entry.value->kind == Node::Kind::Null) continue;
      if (entry.key->text == "like") put(entries, entry);
      if (entry.key->text != "effects") continue;
      const Shape& effects = *shape.field("effects")->shape->parts[1];
      put(entries, {entry.key, fold(effects, model.find("effects"), *entry.value)});
    }
    entryFor(entries, "layers")->value = listAt(added != nullptr ? *added : own, std::move(layers));
    const Node* folded = mapAt(own, std::move(entries));
    return good_ ? std::shared_ptr<const Node>(made_, folded) : nullptr;
  }

 private:
  static std::vector<Entry>::iterator entryFor(std::vector<Entry>& entries, std::string_view key) {
    return std::ranges::find(entries, key, [](const Entry& entry) { return entry.key->text; });
  }

  static void put(std::vector<Entry>& entries, const Entry& entry) {
    const auto old = entryFor(entries, entry.key->text);
    if (old == entries.end()) return entries.push_back(entry);
    *old = entry;
  }

  Node& nodeAt(const Node& place, Node::Kind kind) {
    return made_->nodes.emplace_back(
        Node{.kind = kind, .begin = place.begin, .end = place.end, .source = place.source});
  }

  const Node* listAt(const Node& place, NodeList items) {
    Node& list = nodeAt(place, Node::Kind::List);
    list.items = made_->lists.emplace_back(std::move(items));
    return &list;
  }

  const Node* mapAt(const Node& place, std::vector<Entry> entries) {
    Node& map = nodeAt(place, Node::Kind::Map);
    map.entries = made_->maps.emplace_back(std::move(entries));
    return &map;
  }

  void fail(const Node& node, std::string message, std::string help) {
    diagnostics_.error(node.where(), std::move(message), std::move(help));
    good_ = false;
  }

  void changeLayers(const Shape& shape, NodeList& layers, const Node& changes, const Node& like) {
    const std::vector<std::string> names = layerNamesOf(layers);
    std::vector<const Node*> changedBy(layers.size());
    for (const auto& [key, change] : changes.entries) {
      const std::size_t at =
          itemNumberOf(key->text).value_or(std::ranges::find(names, key->text) - names.begin());
      if (at >= layers.size()) {
        reportUnknownLayer(*key, like, names);
      } else if (const Node* earlier = std::exchange(changedBy[at], key)) {
        fail(*key, "this is the same layer as " + quote(earlier->text), "put its changes together");
      } else if (detail::isNone(*change)) {
        fail(*change, "a layer cannot be `none`", "write {mute: true} to leave it out");
      } else {
        layers[at] = fold(shape, layers[at], *change);
      }
    }
  }

  void reportUnknownLayer(const Node& key, const Node& like, std::vector<std::string> names) {
    const std::string numbering = numberingOf(names.size());
    std::erase(names, "");
    std::string help = "its layers have no names, so give a number: " + numbering;
    if (!names.empty()) help = suggest(key.text, names);
    if (itemNumberOf(key.text)) help = numbering;
    fail(key, quote(like.text) + " has no layer " + quote(key.text), help);
  }

  /// Whatever is not a map takes the place of the old value.
  const Node* fold(const Shape& shape, const Node* old, const Node& change) {
    const bool record = shape.kind == Shape::Kind::Record;
    if (record && old != nullptr && change.kind == Node::Kind::Null) return old;
    if (change.kind != Node::Kind::Map) return &change;
    if (shape.kind == Shape::Kind::List) return foldList(shape, old, change);
    if (!record) return &change;

    std::vector<Entry> entries;
    if (old != nullptr) entries.assign(old->entries.begin(), old->entries.end());
    std::erase_if(entries, [&](const Entry& kept) {
      return std::ranges::any_of(change.entries, [&](const Entry& entry) {
        return displaces(shape, entry.key->text, kept.key->text) && !detail::isNone(*entry.value);
      });
    });
    for (const auto& [key, value] : change.entries) {
      const Field* field = shape.field(key->text);
      if (field == nullptr) return &change;  // Reading it names the key.
      const Node* before = old != nullptr ? old->find(key->text) : nullptr;
      put(entries, {key, fold(*field->shape, before, *value)});
    }
    return mapAt(change, std::move(entries));
  }

  const Node* foldList(const Shape& shape, const Node* old, const Node& change) {
    NodeList items = itemsOf(old);
    const Shape& item = *shape.parts[0];
    const auto numbered = [](const Entry& entry) {
      return itemNumberOf(entry.key->text).has_value();
    };
    if (shape.orSingle && items.size() < 2 && std::ranges::none_of(change.entries, numbered)) {
      return fold(item, items.empty() ? nullptr : items[0], change);
    }
    for (const auto& [key, value] : change.entries) {
      const std::optional<std::size_t> at = itemNumberOf(key->text);
      if (!at) {
        fail(*key, fmt::format("this does not say which {} it changes", item.title),
             "put it under a number, counting from 0, or write the whole list in brackets");
        break;
      }
      if (*at < items.size()) {
        items[*at] = fold(item, items[*at], *value);
      } else {
        fail(*key, fmt::format("there is no {} {}", item.title, key->text),
             numberingOf(items.size()));
      }
    }
    return listAt(change, std::move(items));
  }

  Diagnostics& diagnostics_;
  std::shared_ptr<FoldedNodes> made_ = std::make_shared<FoldedNodes>();
  bool good_ = true;
};

/// A record's title is a view, so the text must last as long as the tables.
std::string_view titleOfChangesTo(std::string_view title) {
  static std::map<std::string_view, std::string> titles;
  return titles.try_emplace(title, fmt::format("{} changes", title)).first->second;
}

}  // namespace

std::optional<std::size_t> itemNumberOf(std::string_view key) {
  if (key.empty() || key.find_first_not_of("0123456789") != std::string_view::npos) {
    return std::nullopt;
  }
  std::size_t number = SIZE_MAX;
  std::from_chars(key.data(), key.data() + key.size(), number);
  return number;
}

std::shared_ptr<const Node> foldInstrument(const Node& model, const Node& own,
                                           Diagnostics& diagnostics) {
  return InstrumentFolder(diagnostics).run(model, own);
}

ShapePtr changesTo(const ShapePtr& shape) {
  if (shape->kind == Shape::Kind::List) {
    const ShapePtr item = changesTo(shape->parts[0]);
    Shape forms{.kind = Shape::Kind::Either};
    forms.parts = {std::make_shared<Shape>(
                       Shape{.kind = Shape::Kind::Map, .max = shape->max, .parts = {item}}),
                   shape};
    if (shape->orSingle) forms.parts.push_back(item);
    return std::make_shared<Shape>(std::move(forms));
  }
  if (shape->kind != Shape::Kind::Record) return shape;
  Shape changes{
      .kind = Shape::Kind::Record, .title = titleOfChangesTo(shape->title), .changes = shape};
  bool same = true;
  for (const Field& field : shape->fields) {
    const Field& loose =
        changes.fields.emplace_back(Field{field.key, field.help, changesTo(field.shape)});
    same &= !field.required && !field.alternative && loose.shape == field.shape;
  }
  return same ? shape : std::make_shared<Shape>(std::move(changes));
}

}  // namespace uisfx::recipe
