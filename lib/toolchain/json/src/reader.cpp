#include <uisfx/core/error.hpp>
#include <uisfx/core/names.hpp>
#include <uisfx/json/reader.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace uisfx::json {
namespace {

using Json = nlohmann::json;

const Json& nodeOf(const std::shared_ptr<const void>& json) {
  return *static_cast<const Json*>(json.get());
}

bool isWithin(const Json& json, double min, double max) {
  return json.is_number() && json.get<double>() >= min && json.get<double>() <= max;
}

/// A pass of its own, because memory would otherwise grow with the depth long before any refusal.
void refuseDeepNesting(std::string_view text) {
  constexpr int kDeepest = 32;
  int depth = 0;
  bool inString = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') inString = !inString;
    if (inString && letter == '\\') ++at;
    if (inString) continue;
    depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
    if (depth > kDeepest) throw Error("it is nested too deeply");
  }
}

}  // namespace

Node Node::parse(std::string_view text) {
  refuseDeepNesting(text);
  try {
    return {std::make_shared<const Json>(Json::parse(text)), ""};
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw Error(
        fmt::format("it is not valid JSON: {}", message.substr(message.find(' ') + 1, 200)));
  }
}

void Node::expect(bool holds, std::string_view what) const {
  if (!holds) throw Error(fmt::format("{} must be {}", place_.empty() ? "the file" : place_, what));
}

std::optional<Node> Node::find(const std::string& key) const {
  const Json& json = nodeOf(json_);
  expect(json.is_object(), "an object");
  const auto found = json.find(key);
  if (found == json.end()) return std::nullopt;
  return Node({json_, &*found}, placeOf(key));
}

Node Node::operator[](const std::string& key) const {
  if (auto found = find(key)) return std::move(*found);
  throw Error(placeOf(key) + " is missing");
}

std::vector<std::string> Node::keys() const {
  expect(nodeOf(json_).is_object(), "an object");
  std::vector<std::string> keys;
  for (const auto& member : nodeOf(json_).items()) keys.push_back(member.key());
  return keys;
}

std::vector<Node> Node::items() const {
  expect(nodeOf(json_).is_array(), "a list");
  std::vector<Node> values;
  for (const Json& item : nodeOf(json_)) {
    values.push_back({{json_, &item}, fmt::format("{}[{}]", place_, values.size())});
  }
  return values;
}

double Node::number(double min, double max) const {
  const Json& json = nodeOf(json_);
  if (!isWithin(json, min, max)) expect(false, fmt::format("a number from {} to {}", min, max));
  return json.get<double>();
}

int Node::integer(int min, int max) const {
  const Json& json = nodeOf(json_);
  if (!isWithin(json, min, max) || json.get<double>() != std::floor(json.get<double>())) {
    expect(false, fmt::format("a whole number from {} to {}", min, max));
  }
  return json.get<int>();
}

bool Node::flag() const {
  expect(nodeOf(json_).is_boolean(), "true or false");
  return nodeOf(json_).get<bool>();
}

const std::string& Node::text() const {
  expect(nodeOf(json_).is_string(), "a string");
  return nodeOf(json_).get_ref<const std::string&>();
}

const std::string& Node::name() const {
  expect(isValidName(text()), "a name of a-z, 0-9, - and _");
  return text();
}

const std::string& Node::sha256() const {
  expect(text().size() == 64 && text().find_first_not_of("0123456789abcdef") == std::string::npos,
         "64 hexadecimal digits");
  return text();
}

std::string Node::placeOf(const std::string& key) const {
  return place_.empty() ? key : place_ + "." + key;
}

}  // namespace uisfx::json
