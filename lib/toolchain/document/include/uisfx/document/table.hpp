#pragma once

#include <uisfx/core/units.hpp>
#include <uisfx/document/shape.hpp>

#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Declares each parameter once. Defaults come from the struct's own initialisers.
//
//   static const auto type = record<Echo>("echo", {
//       row("time", &Echo::time, duration(0.001, 2), "The gap between repeats.").required(),
//       row("mix", &Echo::mix, optional(gain(-60, 0)), "The level of the first repeat."),
//   });
//   type.read(diagnostics, document.root(), echo);
//   toJsonSchema(*type.shape, "An echo");
namespace uisfx::document {

/// How a T is written in YAML.
template <class T>
struct Type {
  ShapePtr shape;

  /// Keys that a map leaves out keep their values, so reading twice merges. False on an error.
  bool read(Diagnostics& diagnostics, const Node& node, T& target) const {
    return shape->read(diagnostics, node, &target);
  }
};

/// A value and the node that gave it, for errors that come to light later.
template <class T>
struct Located {
  T value{};
  const Node* node = nullptr;  ///< Null when the file does not set it.
};

Type<double> number(double min, double max, Unit unit = Unit::Plain);
Type<double> share(double min = 0, double max = 1);
Type<int> integer(int min, int max);
Type<Seconds> duration(double min, double max);
Type<Hertz> frequency(double min, double max);
/// A frequency or a note name.
Type<Hertz> pitch(double min, double max);
Type<Decibels> gain(double min, double max);
Type<Semitones> interval(double min, double max);
Type<Lufs> loudness(double min, double max);
Type<bool> flag();
Type<std::string> text();
/// Lower-case letters, digits, `-` and `_`.
Type<std::string> name();

/// What to say about each of some keys that a record does not have.
using KeyHints = std::map<std::string_view, std::string_view>;

namespace detail {

using Read = decltype(Shape::read);
using Show = decltype(Shape::show);

ShapePtr choice(std::vector<std::string> words, std::function<void(void*, std::size_t)> set,
                Show show);
ShapePtr list(ShapePtr item, std::size_t min, std::size_t max, bool orSingle,
              void (*reset)(void*, std::size_t), void* (*at)(void*, std::size_t));
ShapePtr map(ShapePtr item, std::size_t max, void* (*at)(void*, const Node& key));
ShapePtr record(std::string_view title, std::vector<Field> fields, const void* defaults,
                KeyHints hints);
/// The same YAML as `shape`, read into another C++ type.
ShapePtr adapt(const ShapePtr& shape, Read read, Show show = {}, bool orNone = false);
std::string show(const ShapePtr& shape, const void* target);
bool isNone(const Node& node);

}  // namespace detail

template <class T>
Type<T> choice(std::vector<std::pair<std::string, T>> options) {
  std::vector<std::string> words;
  words.reserve(options.size());
  for (const auto& option : options) words.push_back(option.first);
  return {detail::choice(
      std::move(words),
      [options](void* target, std::size_t index) {
        *static_cast<T*>(target) = options[index].second;
      },
      [options](const void* target) {
        for (const auto& [word, value] : options) {
          if (value == *static_cast<const T*>(target)) return word;
        }
        return std::string();
      })};
}

/// A list replaces what the target held. With `orSingle`, one item needs no brackets.
template <class T>
Type<std::vector<T>> list(const Type<T>& item, std::size_t min, std::size_t max,
                          bool orSingle = false) {
  using List = std::vector<T>;
  return {detail::list(
      item.shape, min, max, orSingle,
      [](void* target, std::size_t size) { *static_cast<List*>(target) = List(size); },
      [](void* target, std::size_t at) -> void* { return &(*static_cast<List*>(target))[at]; })};
}

/// A map from names of the user's choosing, merged key by key.
template <class T>
Type<std::map<std::string, T>> mapOf(const Type<T>& item, std::size_t max) {
  return {detail::map(item.shape, max, [](void* target, const Node& key) -> void* {
    return &(*static_cast<std::map<std::string, T>*>(target))[std::string(key.text)];
  })};
}

/// The word `none` unsets it.
template <class T>
Type<std::optional<T>> optional(const Type<T>& type) {
  return {detail::adapt(
      type.shape,
      [type](Diagnostics& diagnostics, const Node& node, void* target) {
        auto& slot = *static_cast<std::optional<T>*>(target);
        if (detail::isNone(node)) {
          slot.reset();
          return true;
        }
        T value = slot.value_or(T{});
        const bool good = type.read(diagnostics, node, value);
        if (good) slot = std::move(value);
        return good;
      },
      [type](const void* target) {
        const auto& slot = *static_cast<const std::optional<T>*>(target);
        return slot ? detail::show(type.shape, &*slot) : std::string();
      },
      true)};
}

template <class T>
Type<Located<T>> located(const Type<T>& type) {
  return {detail::adapt(
      type.shape,
      [type](Diagnostics& diagnostics, const Node& node, void* target) {
        auto& slot = *static_cast<Located<T>*>(target);
        const bool good = type.read(diagnostics, node, slot.value);
        if (good) slot.node = &node;
        return good;
      },
      [type](const void* target) {
        return detail::show(type.shape, &static_cast<const Located<T>*>(target)->value);
      })};
}

/// Reads a fresh T and assigns it to a To: a variant, or an optional that takes no `none`.
template <class To, class T>
Type<To> as(const Type<T>& type) {
  return {detail::adapt(type.shape, [type](Diagnostics& diagnostics, const Node& node, void* to) {
    T value{};
    const bool good = type.read(diagnostics, node, value);
    *static_cast<To*>(to) = std::move(value);
    return good;
  })};
}

/// After a clean read, calls `bool check(Diagnostics&, const Node&, T&)` for rules that span keys.
template <class T, class Check>
Type<T> checked(const Type<T>& type, Check check) {
  return {detail::adapt(
      type.shape,
      [type, check](Diagnostics& diagnostics, const Node& node, void* target) {
        T& value = *static_cast<T*>(target);
        return type.read(diagnostics, node, value) && check(diagnostics, node, value);
      },
      type.shape->show)};
}

template <class Owner>
struct Row {
  Field field;

  Row required() && {
    field.required = true;
    return std::move(*this);
  }
  /// The map must hold exactly one of the rows so marked.
  Row alternative() && {
    field.alternative = true;
    return std::move(*this);
  }
};

/// `key` and `help` must outlive the table, as literals do.
template <class Owner, class T>
Row<Owner> row(std::string_view key, T Owner::*member, const Type<T>& type, std::string_view help) {
  static const Owner owner{};
  const auto offset =
      reinterpret_cast<const char*>(&(owner.*member)) - reinterpret_cast<const char*>(&owner);
  return {{key, help, type.shape, {}, false, false, static_cast<std::size_t>(offset)}};
}

/// A row that reads into the whole owner.
template <class Owner>
Row<Owner> row(std::string_view key, const Type<Owner>& type, std::string_view help) {
  return {{key, help, type.shape, {}, false, false, 0}};
}

template <class T>
Type<T> record(std::string_view title, std::vector<Row<T>> rows, const KeyHints& hints = {}) {
  std::vector<Field> fields;
  fields.reserve(rows.size());
  for (Row<T>& each : rows) fields.push_back(std::move(each.field));
  const T defaults{};
  return {detail::record(title, std::move(fields), &defaults, hints)};
}

}  // namespace uisfx::document
