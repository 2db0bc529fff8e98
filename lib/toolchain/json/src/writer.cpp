#include <uisfx/json/writer.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace uisfx::json {

std::string validUtf8(std::string_view text) {
  return nlohmann::json::parse(Value(text).text()).get<std::string>();
}

Value::Value(double number) : text_(nlohmann::json(number).dump()) {}

Value::Value(std::string_view text) {
  // Keys and names need no escaping, and are most of what is written.
  const auto isPlain = [](char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
  };
  text_ = std::ranges::all_of(text, isPlain)
              ? '"' + std::string(text) + '"'
              : nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string Value::compactText() const {
  std::string compact;
  bool inString = false;
  bool escaped = false;
  for (const char letter : text_) {
    if (letter == '"' && !escaped) inString = !inString;
    escaped = letter == '\\' && !escaped;
    if (inString || letter != ' ') compact += letter;
  }
  return compact;
}

Value Value::spelled(std::string text) {
  Value value;
  value.text_ = std::move(text);
  return value;
}

void Value::append(std::string_view part, Layout layout) {
  if (part.empty()) return;
  const char closing = text_.back();
  text_.pop_back();
  const bool first = text_.size() == 1;
  if (layout == Layout::OneLine) {
    if (!first) text_ += ", ";
    text_ += part;
  } else {
    if (!first) text_.back() = ',';
    text_ += "\n  ";
    // A string holds no raw line break, so each one here starts a line of the part.
    for (std::size_t end = 0; (end = part.find('\n')) != std::string_view::npos;) {
      text_.append(part.substr(0, end + 1)).append("  ");
      part.remove_prefix(end + 1);
    }
    text_.append(part).append("\n");
  }
  text_ += closing;
}

Value shortest(double number) {
  return std::isfinite(number) ? Value::spelled(fmt::format("{}", number)) : Value();
}

Value fixed(double number, int decimals) {
  return std::isfinite(number) ? Value::spelled(fmt::format("{:.{}f}", number, decimals)) : Value();
}

Object::Object(std::initializer_list<std::pair<std::string_view, Value>> members, Layout layout)
    : Value(spelled("{}")), layout_(layout) {
  for (const auto& [key, value] : members) add(key, value);
}

Object& Object::add(std::string_view key, const Value& value) {
  append(Value(key).text() + ": " + value.text(), layout_);
  return *this;
}

Object& Object::addAll(const Object& other) {
  append(other.text().substr(1, other.text().size() - 2), layout_);
  return *this;
}

List& List::add(const Value& item) {
  append(item.text(), layout_);
  return *this;
}

}  // namespace uisfx::json
