#pragma once

#include <uisfx/core/random.hpp>
#include <uisfx/recipe/compiler.hpp>

#include <algorithm>
#include <cmath>
#include <string>

namespace uisfx::test {

/// Writes YAML from the parameter table, so that a new row is covered without a word here.
class RecipeWriter {
 public:
  using Shape = document::Shape;

  explicit RecipeWriter(std::uint64_t seed) : random_(seed) {}

  std::string pack() {
    const Shape& pack = recipe::packShape();
    const Shape& cue = *pack.field("cues")->shape->parts[0];
    return "catalog: none\ninstruments:\n  default: " +
           value(*pack.field("instruments")->shape->parts[0]) +
           "\ncues:\n  a:\n    notes: " + value(*cue.field("notes")->shape) +
           "\n    takes: " + (oneIn(4) ? "2" : "1") +
           "\n    vary: " + value(*cue.field("vary")->shape) +
           (oneIn(3) ? "\n    loudness: " + value(*cue.field("loudness")->shape) : "") +
           (oneIn(4) ? "\n    loop: " + value(*cue.field("loop")->shape) : "") + "\n";
  }

 private:
  bool oneIn(std::uint64_t chances) { return random_.below(chances) == 0; }

  std::string number(const Shape& shape) {
    // Long times would spend the test's seconds on few recipes.
    const double most =
        shape.unit == document::Unit::Time && !oneIn(12) ? std::min(shape.max, 0.15) : shape.max;
    const double inside = random_.between(shape.min, most);
    const double chosen = oneIn(3) ? shape.min : oneIn(2) ? most : inside;
    return formatQuantity(shape.kind == Shape::Kind::Integer ? std::floor(chosen) : chosen,
                          shape.unit);
  }

  std::string record(const Shape& shape) {
    const auto alternatives = std::ranges::count(shape.fields, true, &document::Field::alternative);
    const auto chosen = random_.below(std::max<std::uint64_t>(alternatives, 1));
    std::string text;
    for (std::size_t at = 0; at < shape.fields.size(); ++at) {
      const document::Field& field = shape.fields[at];
      const bool tied = field.shape->kind == Shape::Kind::Name || field.key == "repeat" ||
                        field.key == "every" || field.key == "step" || field.key == "fade" ||
                        field.key == "strum";
      const bool needed =
          field.required || (shape.title == "envelope" && field.key == "decay" && !oneIn(4));
      if (field.alternative ? at == chosen : needed || (!tied && oneIn(2))) {
        text += std::string(field.key) + ": " + value(*field.shape) + ", ";
      }
    }
    return "{" + text + "}";
  }

  /// Their times must rise.
  std::string points(const Shape& point) {
    const document::Field& value = point.fields.back();
    std::string items;
    for (std::uint64_t at = random_.below(3); items.empty() || oneIn(2);
         at += 1 + random_.below(60)) {
      items += "{at: " + std::to_string(at) + "ms, " + std::string(value.key) + ": " +
               number(*value.shape) + "}, ";
    }
    return "[" + items + "]";
  }

  std::string value(const Shape& shape) {
    switch (shape.kind) {
      case Shape::Kind::Choice:
        return shape.words[random_.below(shape.words.size())];
      case Shape::Kind::Either:
        return value(*shape.parts[0]);
      case Shape::Kind::Record:
        return record(shape);
      case Shape::Kind::List: {
        if (shape.parts[0]->title.ends_with(" point")) return points(*shape.parts[0]);
        std::string items = value(*shape.parts[0]);
        for (int more = 0; more < 3 && oneIn(3); ++more) items += ", " + value(*shape.parts[0]);
        return "[" + items + "]";
      }
      case Shape::Kind::Flag:
        return oneIn(4) ? "true" : "false";
      case Shape::Kind::Text:
        return "recording.wav";
      default:
        return number(shape);
    }
  }

  Random random_;
};

}  // namespace uisfx::test
