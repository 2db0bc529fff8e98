#include <uisfx/core/names.hpp>
#include <uisfx/document/reading.hpp>
#include <uisfx/document/table.hpp>
#include <uisfx/document/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace uisfx::document {
namespace {

bool withinLimit(Diagnostics& diagnostics, const Node& node, std::size_t size, const Shape& shape) {
  const auto most = static_cast<std::size_t>(shape.max);
  if (size <= most) return true;
  diagnostics.error(node.where(), fmt::format("this has {} entries, more than the limit of {}",
                                              withCommas(size), withCommas(most)));
  return false;
}

/// A key with nothing under it, as when every line below is commented out, is an empty map.
bool readsAsMap(const Node& node) {
  return node.kind == Node::Kind::Map || node.kind == Node::Kind::Null;
}

std::vector<std::string> keysOf(const Shape& record, bool alternativesOnly = false) {
  std::vector<std::string> keys;
  for (const Field& field : record.fields) {
    if (field.alternative || !alternativesOnly) keys.emplace_back(field.key);
  }
  return keys;
}

void reportUnknownKey(Diagnostics& diagnostics, const Node& map, const Node& key,
                      const Shape& record, const KeyHints& hints) {
  std::vector<std::string_view> owners;
  for (const Field& field : record.fields) {
    const bool possible = !field.alternative || map.find(field.key) != nullptr;
    if (possible && field.shape->field(key.text) != nullptr) owners.push_back(field.key);
  }
  std::string help;
  if (const auto hint = hints.find(key.text); hint != hints.end()) {
    help = hint->second;
  } else if (owners.empty()) {
    help = suggest(key.text, keysOf(record));
  } else {
    help = fmt::format("it belongs under `{}`", fmt::join(owners, "` or `"));
  }
  diagnostics.error(key.where(), fmt::format("unknown key {} in {}", quote(key.text), record.title),
                    help);
}

/// Whether a line of one named entry has slipped out to the level of the names.
bool isStrayKey(const Node& key, const Node& value, const Shape& item) {
  const bool plain = value.kind == Node::Kind::Scalar || value.kind == Node::Kind::List;
  return plain && !detail::isNone(value) && item.field(key.text) != nullptr;
}

bool checkPresence(const Shape& record, Diagnostics& diagnostics, const Node& node,
                   const Node* chosen) {
  bool good = true;
  for (const Field& field : record.fields) {
    if (field.required && node.find(field.key) == nullptr) {
      diagnostics.error(node.where(), fmt::format("this {} needs `{}`", record.title, field.key),
                        "expected " + field.shape->describe());
      good = false;
    }
  }
  if (chosen == nullptr && std::ranges::any_of(record.fields, &Field::alternative)) {
    diagnostics.error(node.where(), fmt::format("this {} needs one of: {}", record.title,
                                                fmt::join(keysOf(record, true), ", ")));
    good = false;
  }
  return good;
}

bool readRecord(const Shape& record, const KeyHints& hints, Diagnostics& diagnostics,
                const Node& node, void* target) {
  if (!readsAsMap(node)) return mismatch(diagnostics, node, record);
  bool good = true;
  bool allKnown = true;
  const Node* chosen = nullptr;
  for (const auto& [key, value] : node.entries) {
    if (diagnostics.full()) return false;
    const Field* field = record.field(key->text);
    if (field == nullptr) {
      reportUnknownKey(diagnostics, node, *key, record, hints);
      allKnown = false;
    } else if (field->alternative && chosen != nullptr) {
      diagnostics.error(
          key->where(),
          fmt::format("this {} has both `{}` and `{}`", record.title, chosen->text, key->text),
          fmt::format("start another {} with a dash", record.title));
      good = false;
    } else {
      if (field->alternative) chosen = key;
      good &= field->shape->read(diagnostics, *value, static_cast<char*>(target) + field->offset);
    }
  }
  // An unknown key is often the missing one misspelt, and one mistake gets one error.
  return allKnown && checkPresence(record, diagnostics, node, chosen) && good;
}

}  // namespace

ShapePtr detail::list(ShapePtr item, std::size_t min, std::size_t max, bool orSingle,
                      void (*reset)(void*, std::size_t), void* (*at)(void*, std::size_t)) {
  return withReader(
      {.kind = Shape::Kind::List,
       .min = static_cast<double>(min),
       .max = static_cast<double>(max),
       .parts = {std::move(item)},
       .orSingle = orSingle},
      [=](const Shape& self, Diagnostics& diagnostics, const Node& node, void* target) {
        const Node* single = &node;
        std::span<const Node* const> items = node.items;
        if (node.kind != Node::Kind::List) {
          if (!orSingle || node.kind == Node::Kind::Null) return mismatch(diagnostics, node, self);
          items = {&single, 1};
        }
        if (!withinLimit(diagnostics, node, items.size(), self)) return false;
        if (items.size() < min) {
          diagnostics.error(node.where(), fmt::format("this list needs {} or more entries", min));
          return false;
        }
        reset(target, items.size());
        bool good = true;
        for (std::size_t index = 0; index < items.size(); ++index) {
          if (diagnostics.full()) return false;
          const Node& each = *items[index];
          good &= each.kind == Node::Kind::Null
                      ? mismatch(diagnostics, each, *self.parts[0])
                      : self.parts[0]->read(diagnostics, each, at(target, index));
        }
        return good;
      });
}

ShapePtr detail::map(ShapePtr item, std::size_t max, void* (*at)(void*, const Node& key)) {
  return withReader(
      {.kind = Shape::Kind::Map, .max = static_cast<double>(max), .parts = {std::move(item)}},
      [at](const Shape& self, Diagnostics& diagnostics, const Node& node, void* target) {
        if (!readsAsMap(node)) return mismatch(diagnostics, node, self);
        if (!withinLimit(diagnostics, node, node.entries.size(), self)) return false;
        bool good = true;
        for (const auto& [key, value] : node.entries) {
          if (diagnostics.full()) return false;
          if (!isValidName(key->text)) good = mismatch(diagnostics, *key, {Shape::Kind::Name});
          const Shape& entry = *self.parts[0];
          const Shape& form = entry.kind == Shape::Kind::Either ? entry.formOf(*value) : entry;
          if (isStrayKey(*key, *value, form)) {
            diagnostics.error(key->where(),
                              fmt::format("the {} key {} stands where a name should", form.title,
                                          quote(key->text)),
                              "indent it further");
            good = false;
            continue;
          }
          good &= self.parts[0]->read(diagnostics, *value, at(target, *key));
        }
        return good;
      });
}

ShapePtr detail::record(std::string_view title, std::vector<Field> fields, const void* defaults,
                        KeyHints hints) {
  for (Field& field : fields) {
    if (field.required || field.alternative || !field.fallback.empty()) continue;
    field.fallback = show(field.shape, static_cast<const char*>(defaults) + field.offset);
  }
  return withReader({.kind = Shape::Kind::Record, .title = title, .fields = std::move(fields)},
                    [hints = std::move(hints)](const Shape& self, Diagnostics& diagnostics,
                                               const Node& node, void* target) {
                      return readRecord(self, hints, diagnostics, node, target);
                    });
}

ShapePtr detail::adapt(const ShapePtr& shape, Read read, Show show, bool orNone) {
  auto adapted = std::make_shared<Shape>(*shape);
  adapted->read = std::move(read);
  adapted->show = std::move(show);
  adapted->orNone |= orNone;
  return adapted;
}

std::string detail::show(const ShapePtr& shape, const void* target) {
  return shape->show ? shape->show(target) : std::string();
}

bool detail::isNone(const Node& node) {
  return node.kind == Node::Kind::Scalar && node.text == "none";
}

}  // namespace uisfx::document
