#pragma once

#include <uisfx/document/diagnostics.hpp>
#include <uisfx/document/document.hpp>
#include <uisfx/document/units.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// The untyped side of a parameter table, from which the schema, the reference page and `explain`
// derive. Tables are written with table.hpp.
namespace uisfx::document {

struct Shape;
using ShapePtr = std::shared_ptr<const Shape>;

/// One row of a table.
struct Field {
  std::string_view key;
  std::string_view help;
  ShapePtr shape;
  std::string fallback;  ///< The default as a recipe would spell it; empty when there is none.
  bool required = false;
  bool alternative = false;  ///< A map takes exactly one of its table's alternatives.
  std::size_t offset = 0;    ///< Of the member that it fills.
};

struct Shape {
  enum class Kind { Number, Integer, Flag, Text, Name, Choice, List, Map, Record, Either };

  Kind kind = Kind::Text;
  Unit unit = Unit::Plain;
  double min = 0;  ///< Of a number, or of a list's or map's size.
  double max = 0;
  std::vector<std::string> words;  ///< A Choice's.
  std::string_view title;          ///< A Record's, unique in its schema: "layer".
  std::vector<Field> fields;       ///< A Record's.
  std::vector<ShapePtr> parts;     ///< A List's or Map's item, or the forms of an Either.
  bool orSingle = false;           ///< One item may stand for the List.
  bool orNone = false;             ///< The word `none` unsets it.
  /// For a Record that holds changes to another: that one, whose table the reference shows.
  ShapePtr changes;

  /// Reads a node over what the target already holds. False when it reported an error.
  std::function<bool(Diagnostics&, const Node&, void* target)> read;
  /// Spells a scalar target; unset or empty for anything else.
  std::function<std::string(const void* target)> show;
  /// Which form of an Either a node is written in. Unset: the second for a list, else the first.
  bool (*isSecondForm)(const Node&) = nullptr;

  const Shape& formOf(const Node& node) const;
  const Field* field(std::string_view key) const;
  /// What is allowed, in words: "a time from 0ms to 10s".
  std::string describe() const;
};

/// A JSON Schema (draft 7) for files whose root has this shape.
std::string toJsonSchema(const Shape& root, std::string_view title);

/// Markdown: a heading and a table for each record that `root` reaches.
std::string toReference(const Shape& root);

}  // namespace uisfx::document
