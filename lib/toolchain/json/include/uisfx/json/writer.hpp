#pragma once

#include <concepts>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// Writes JSON, on one line unless told otherwise, with members in the order given: {"a": 1, "b":
// [2, 3]}. It is well-formed whatever it is given.
namespace uisfx::json {

/// Bytes that are not UTF-8, as a path may have, become U+FFFD.
std::string validUtf8(std::string_view text);

/// A line for each part suits files that people compare.
enum class Layout { OneLine, Lines };

/// A value, held as its text.
class Value {
 public:
  /// null.
  Value() = default;
  Value(std::same_as<bool> auto flag) : text_(flag ? "true" : "false") {}
  template <std::integral Integer>
  requires(!std::same_as<Integer, bool>) Value(Integer number) : text_(std::to_string(number)) {}
  /// 2.5 or 2.0; null if it is not finite.
  Value(double number);
  /// As validUtf8() leaves it.
  Value(std::string_view text);
  Value(const std::string& text) : Value(std::string_view(text)) {}
  Value(const char* text) : Value(std::string_view(text)) {}
  template <class T>
  Value(const std::optional<T>& value) : Value(value ? Value(*value) : Value()) {}

  const std::string& text() const { return text_; }
  /// With no spaces between its parts: {"a":1,"b":[2,3]}.
  std::string compactText() const;

 protected:
  static Value spelled(std::string text);
  /// To an object or a list.
  void append(std::string_view part, Layout layout);

 private:
  friend Value shortest(double number);
  friend Value fixed(double number, int decimals);

  std::string text_ = "null";
};

/// 2.5 or 2; null if it is not finite.
Value shortest(double number);
/// 2.500; null if it is not finite.
Value fixed(double number, int decimals);
/// null for empty text.
inline Value textOrNull(std::string_view text) { return text.empty() ? Value() : Value(text); }

/// Keys are not checked for repeats.
class Object : public Value {
 public:
  Object(std::initializer_list<std::pair<std::string_view, Value>> members = {},
         Layout layout = Layout::OneLine);

  Object& add(std::string_view key, const Value& value);
  /// `other` is on one line.
  Object& addAll(const Object& other);

 private:
  Layout layout_;
};

class List : public Value {
 public:
  explicit List(Layout layout = Layout::OneLine) : Value(spelled("[]")), layout_(layout) {}

  List& add(const Value& item);
  bool empty() const { return text() == "[]"; }

 private:
  Layout layout_;
};

template <class Items, class ToValue = std::identity>
List listOf(const Items& items, const ToValue& toValue = {}, Layout layout = Layout::OneLine) {
  List list(layout);
  for (const auto& item : items) list.add(std::invoke(toValue, item));
  return list;
}

/// From pairs of a key and a value.
template <class Pairs, class ToValue = std::identity>
Object objectOf(const Pairs& pairs, const ToValue& toValue = {}, Layout layout = Layout::OneLine) {
  Object object({}, layout);
  for (const auto& [key, value] : pairs) object.add(key, std::invoke(toValue, value));
  return object;
}

}  // namespace uisfx::json
