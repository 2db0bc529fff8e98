#pragma once

#include <cstdlib>
#include <tuple>
#include <type_traits>

// A record's fields and their ranges, listed once. Recipes take their keys and ranges from these
// lists, and banks their bytes and their checks.
//
// A bank knows a field by its place in the list, an enumerator or a variant's alternative by its
// number, and leaves out what has its default. So add only at the end, and never change a default.
namespace uisfx {

/// Of a number, of an enumerator, or of the length of a list.
struct Range {
  double min = 0;
  double max = 0;

  constexpr bool holds(double value) const { return value >= min && value <= max; }
};

inline constexpr Range kShare{0, 1};
inline constexpr Range kFlag{0, 1};

template <class Enum>
constexpr Range upTo(Enum last) {
  return {0, static_cast<double>(last)};
}

struct FieldSpec {
  const char* key;
  Range written;   ///< What a recipe may say.
  Range compiled;  ///< What rules and takes can make of that.
  bool isRequired = false;
};

template <class Owner, class T>
struct FieldOf : FieldSpec {
  T Owner::*member;

  constexpr FieldOf required() const { return {{key, written, compiled, true}, member}; }
  constexpr FieldOf compiledTo(Range range) const {
    return {{key, written, range, isRequired}, member};
  }
};

template <class Owner, class T>
constexpr FieldOf<Owner, T> field(const char* key, T Owner::*member, Range range = {}) {
  return {{key, range, range}, member};
}

/// Specialised for each record, as a tuple of its fields.
template <class Record>
inline constexpr auto kFields = nullptr;

template <class T>
concept HasFields = !std::is_null_pointer_v<decltype(kFields<T>)>;

template <HasFields Record, class Visit>
constexpr void forEachField(Visit visit) {
  std::apply([&](const auto&... each) { (visit(each), ...); }, kFields<Record>);
}

/// The entry of a member, which must be in its record's list.
template <class Owner, class T>
constexpr const FieldSpec& specOf(T Owner::*member) {
  const FieldSpec* found = nullptr;
  forEachField<Owner>([&](const auto& each) {
    if constexpr (std::is_same_v<decltype(each.member), T Owner::*>) {
      if (each.member == member) found = &each;
    }
  });
  if (found == nullptr) std::abort();
  return *found;
}

}  // namespace uisfx
