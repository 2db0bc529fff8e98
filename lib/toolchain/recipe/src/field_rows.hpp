#pragma once

#include <uisfx/core/rule_fields.hpp>
#include <uisfx/document/table.hpp>
#include <uisfx/synth/fields.hpp>

#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

#include "vocabulary.hpp"

// Rows whose key and range come from the runtime's lists of fields, which banks are checked by too.
namespace uisfx::recipe {

/// One of table.hpp's numbers, such as `gain` or `pitch`, with a member's range.
template <class Owner, class T, class Value, class Bound>
Type<Value> rangeOf(T Owner::*member, Type<Value> (*spelling)(Bound, Bound)) {
  const Range range = specOf(member).written;
  return spelling(static_cast<Bound>(range.min), static_cast<Bound>(range.max));
}

/// The most entries that a member takes.
template <class Owner, class T>
std::size_t mostOf(T Owner::*member) {
  return static_cast<std::size_t>(specOf(member).written.max);
}

/// A list with a member's range of lengths.
template <class Owner, class T>
Type<std::vector<T>> listOf(std::vector<T> Owner::*member, const Type<T>& item,
                            bool orSingle = false) {
  return list(item, static_cast<std::size_t>(specOf(member).written.min), mostOf(member), orSingle);
}

inline Type<double> plain(double min, double max) { return number(min, max); }

/// An optional member also takes `none`.
template <class Owner, class T, class Value>
Row<Owner> fieldRow(T Owner::*member, const Type<Value>& type, std::string_view help) {
  const FieldSpec& spec = specOf(member);
  Row<Owner> made;
  if constexpr (std::is_same_v<T, Value>) {
    made = row(spec.key, member, type, help);
  } else {
    made = row(spec.key, member, document::optional(type), help);
  }
  made.field.required = spec.isRequired;
  return made;
}

template <class Owner, class T, class Value, class Bound>
Row<Owner> fieldRow(T Owner::*member, Type<Value> (*spelling)(Bound, Bound),
                    std::string_view help) {
  return fieldRow(member, rangeOf(member, spelling), help);
}

/// A row of a member's own table, as a row of its owner's.
template <class Owner, class T>
Row<Owner> within(T Owner::*member, Row<T> inner) {
  inner.field.offset += row("", member, Type<T>{}, "").field.offset;
  return {std::move(inner.field)};
}

}  // namespace uisfx::recipe
