#include <uisfx/document/shape.hpp>
#include <uisfx/document/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "records.hpp"

namespace uisfx::document {
namespace {

std::string rangeOf(const Shape& shape) {
  if (shape.min == shape.max) return formatQuantity(shape.min, shape.unit);
  if (shape.kind == Shape::Kind::Integer)
    return fmt::format("{:.0f} to {:.0f}", shape.min, shape.max);
  return formatQuantity(shape.min, shape.unit) + " to " + formatQuantity(shape.max, shape.unit);
}

/// As describe(), but short enough for a table and with links to records.
std::string referenceCell(const Shape& shape) {
  std::vector<std::string> parts;
  for (const ShapePtr& part : shape.parts) {
    parts.push_back(referenceCell(*part) + (part->orNone ? " or `none`" : ""));
  }
  switch (shape.kind) {
    case Shape::Kind::Number:
      return rangeOf(shape) + (shape.unit == Unit::Pitch ? ", or a note" : "");
    case Shape::Kind::Integer:
      return rangeOf(shape) + ", whole";
    case Shape::Kind::Name:
      return "name";
    case Shape::Kind::Choice:
      return fmt::format("`{}`", fmt::join(shape.words, "`, `"));
    case Shape::Kind::Record:
      if (shape.changes) return "changes to " + referenceCell(*shape.changes);
      return fmt::format("[{}](#{})", shape.title, anchorOf(shape));
    case Shape::Kind::List:
      return fmt::format("{}list of up to {}: {}", shape.orSingle ? "one, or a " : "",
                         withCommas(static_cast<std::size_t>(shape.max)), parts[0]);
    case Shape::Kind::Map:
      return fmt::format("up to {} by name: {}", withCommas(static_cast<std::size_t>(shape.max)),
                         parts[0]);
    case Shape::Kind::Either:
      return fmt::format("{}", fmt::join(parts, "; or "));
    default:
      return shape.describe();
  }
}

std::string defaultCell(const Field& field) {
  if (field.required) return "required";
  if (field.alternative) return "one of these";
  return field.fallback.empty() ? "" : "`" + field.fallback + "`";
}

void gatherRecords(const Shape& shape, std::vector<const Shape*>& records) {
  if (shape.kind == Shape::Kind::Record) {
    const auto known = std::ranges::find(records, shape.title, &Shape::title);
    if (known != records.end()) {
      if (std::ranges::equal((*known)->fields, shape.fields, {}, &Field::key, &Field::key)) return;
      throw Error(fmt::format("two tables have the title '{}'", shape.title));
    }
    records.push_back(&shape);
  }
  for (const Field& field : shape.fields) gatherRecords(*field.shape, records);
  for (const ShapePtr& part : shape.parts) gatherRecords(*part, records);
}

}  // namespace

const Field* Shape::field(std::string_view key) const {
  const auto found = std::ranges::find(fields, key, &Field::key);
  return found == fields.end() ? nullptr : &*found;
}

const Shape& Shape::formOf(const Node& node) const {
  const bool second = isSecondForm != nullptr ? isSecondForm(node) : node.kind == Node::Kind::List;
  return *parts[second ? 1 : 0];
}

std::string Shape::describe() const {
  switch (kind) {
    case Kind::Number:
      return fmt::format("{} {} from {}", unit == Unit::Interval ? "an" : "a", nameOf(unit),
                         rangeOf(*this));
    case Kind::Integer:
      return "a whole number from " + rangeOf(*this);
    case Kind::Flag:
      return "true or false";
    case Kind::Text:
      return "text";
    case Kind::Name:
      return "a name of up to 64 lower-case letters, digits, - and _";
    case Kind::Choice:
      return fmt::format("one of {}", fmt::join(words, ", "));
    case Kind::List:
      return orSingle ? parts[0]->describe() + ", or a list of them" : "a list";
    case Kind::Map:
      return "a map of names";
    case Kind::Record:
      return fmt::format("a map of {} keys, such as {{{}: ...}}", title, fields.at(0).key);
    case Kind::Either:
      return parts[0]->describe() + ", or " + parts[1]->describe();
  }
  return {};
}

std::vector<const Shape*> recordsOf(const Shape& root) {
  std::vector<const Shape*> records;
  gatherRecords(root, records);
  return records;
}

std::string anchorOf(const Shape& record) {
  std::string anchor = lowerCase(record.title);
  std::ranges::replace(anchor, ' ', '-');
  return anchor;
}

std::string toReference(const Shape& root) {
  std::string page;
  for (const Shape* record : recordsOf(root)) {
    if (record->changes) continue;
    page += fmt::format("\n## {}\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n",
                        record->title);
    for (const Field& field : record->fields) {
      page += fmt::format("| `{}` | {}{} | {} | {} |\n", field.key, referenceCell(*field.shape),
                          field.shape->orNone ? ", or `none`" : "", defaultCell(field), field.help);
    }
  }
  return page;
}

}  // namespace uisfx::document
