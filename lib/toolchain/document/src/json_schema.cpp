#include <uisfx/document/shape.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

#include "records.hpp"

namespace uisfx::document {
namespace {

using Schema = nlohmann::ordered_json;

constexpr const char* kNamePattern = "^[a-z0-9_-]{1,64}$";

Schema anyOf(Schema first, Schema second) {
  return {{"anyOf", Schema::array({std::move(first), std::move(second)})}};
}

Schema referenceTo(const std::string& definition) {
  return {{"$ref", "#/definitions/" + definition}};
}

class SchemaWriter {
 public:
  Schema write(const Shape& root, std::string_view title) {
    Schema schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}};
    schema.update(ofRecord(root));
    schema["type"] = "object";
    for (const Shape* record : recordsOf(root)) {
      if (record == &root) continue;
      Schema definition = ofRecord(*record);
      definitions_[anchorOf(*record)] = std::move(definition);
    }
    schema["definitions"] = definitions_;
    return schema;
  }

 private:
  Schema of(const Shape& shape) {
    return shape.orNone ? anyOf(ofKind(shape), {{"const", "none"}}) : ofKind(shape);
  }

  Schema ofKind(const Shape& shape) {
    switch (shape.kind) {
      case Shape::Kind::Number:
        return ofNumber(shape);
      case Shape::Kind::Integer:
        return {{"type", "integer"},
                {"minimum", static_cast<int>(shape.min)},
                {"maximum", static_cast<int>(shape.max)}};
      case Shape::Kind::Flag:
        return {{"type", "boolean"}};
      case Shape::Kind::Text:
        return anyOf({{"type", "string"}}, {{"type", "number"}});
      case Shape::Kind::Name:
        return anyOf({{"type", "string"}, {"pattern", kNamePattern}}, {{"type", "integer"}});
      case Shape::Kind::Choice:
        return {{"enum", shape.words}};
      case Shape::Kind::List: {
        Schema list{{"type", "array"},
                    {"items", of(*shape.parts[0])},
                    {"minItems", static_cast<int>(shape.min)},
                    {"maxItems", static_cast<int>(shape.max)}};
        return shape.orSingle ? anyOf(of(*shape.parts[0]), list) : list;
      }
      case Shape::Kind::Map:
        return {{"type", Schema::array({"object", "null"})},
                {"propertyNames", {{"pattern", kNamePattern}}},
                {"additionalProperties", of(*shape.parts[0])},
                {"maxProperties", static_cast<int>(shape.max)}};
      case Shape::Kind::Record:
        return referenceTo(anchorOf(shape));
      case Shape::Kind::Either: {
        Schema forms = Schema::array();
        for (const ShapePtr& part : shape.parts) forms.push_back(of(*part));
        return {{"anyOf", forms}};
      }
    }
    return {};
  }

  /// A schema cannot bound a number that has a unit, so the description gives that range.
  Schema ofNumber(const Shape& shape) {
    Schema bare{{"type", "number"}, {"minimum", shape.min}, {"maximum", shape.max}};
    if (shape.unit == Unit::Plain) return bare;
    const std::string name = std::string(nameOf(shape.unit)) + "-value";
    const Schema spelled{
        {"type", "string"},
        {"pattern", patternOf(shape.unit)},
        {"patternErrorMessage", "Write it like " + std::string(spellingsOf(shape.unit))}};
    definitions_[name] = anyOf(spelled, {{"const", 0}});
    return shape.unit == Unit::Share ? anyOf(bare, referenceTo(name)) : referenceTo(name);
  }

  Schema ofField(const Field& field) {
    std::string description(field.help);
    const auto isNumber = [](const ShapePtr& shape) { return shape->kind == Shape::Kind::Number; };
    if (isNumber(field.shape) || (field.shape->kind == Shape::Kind::Either &&
                                  std::ranges::all_of(field.shape->parts, isNumber))) {
      description += " Takes " + field.shape->describe() + ".";
    }
    if (!field.fallback.empty()) description += " Default: " + field.fallback + ".";
    const Schema value = of(*field.shape);
    Schema property{{"description", description}};
    // Draft 7 ignores whatever stands beside a $ref.
    property.update(value.contains("$ref") ? Schema{{"allOf", Schema::array({value})}} : value);
    return property;
  }

  Schema ofRecord(const Shape& record) {
    Schema schema{{"type", Schema::array({"object", "null"})}, {"additionalProperties", false}};
    for (const Field& field : record.fields) {
      const std::string key(field.key);
      schema["properties"][key] = ofField(field);
      if (field.required) schema["required"].push_back(key);
      if (field.alternative) schema["oneOf"].push_back({{"required", Schema::array({key})}});
      if (field.required || field.alternative) schema["type"] = "object";
    }
    return schema;
  }

  Schema definitions_ = Schema::object();
};

}  // namespace

std::string toJsonSchema(const Shape& root, std::string_view title) {
  return SchemaWriter().write(root, title).dump(1) + "\n";
}

}  // namespace uisfx::document
