#include <uisfx/json/reader.hpp>
#include <uisfx/json/writer.hpp>

#include <limits>
#include <map>
#include <random>
#include <vector>

#include "support/catch.hpp"

namespace uisfx::json {
namespace {

TEST_CASE("members keep their order, on one line") {
  Object object{{"b", 1}, {"a", listOf(std::vector{true, false}, [](bool each) { return each; })}};
  object.addAll({}).addAll({{"none", Value()}, {"empty", Object()}}).add("list", List());
  CHECK(object.text() == R"({"b": 1, "a": [true, false], "none": null, "empty": {}, "list": []})");
  CHECK(object.compactText() == R"({"b":1,"a":[true,false],"none":null,"empty":{},"list":[]})");
  CHECK(objectOf(std::map<std::string, int>{{"x\"", 2}}).text() == R"({"x\"": 2})");
}

TEST_CASE("each kind of value has its spelling") {
  CHECK(Value("text").text() == R"("text")");
  CHECK(Value(std::numeric_limits<std::uint64_t>::max()).text() == "18446744073709551615");
  CHECK(Value(std::optional<int>()).text() == "null");
  CHECK(Value(std::optional(3)).text() == "3");
  CHECK(Value(2.0).text() == "2.0");
  CHECK(shortest(2.0).text() == "2");
  CHECK(fixed(2.0, 3).text() == "2.000");
  CHECK(textOrNull("").text() == "null");
}

TEST_CASE("a number that JSON lacks is null") {
  using Limits = std::numeric_limits<double>;
  for (const double number : {Limits::infinity(), -Limits::infinity(), Limits::quiet_NaN()}) {
    CHECK(List().add(number).add(shortest(number)).add(fixed(number, 1)).text() ==
          "[null, null, null]");
  }
}

TEST_CASE("parts on lines of their own are indented by their depth") {
  Object root({{"a", "x\ny"}, {"none", List(Layout::Lines)}}, Layout::Lines);
  root.add("list", List(Layout::Lines).add(Object{{"b", 1}, {"c", 2}}).add(3));
  CHECK(root.text() == R"({
  "a": "x\ny",
  "none": [],
  "list": [
    {"b": 1, "c": 2},
    3
  ]
})");
}

TEST_CASE("any bytes come back as valid text, in both layouts") {
  CHECK(validUtf8("caf\xE9 \xC3\xA9") == "caf\uFFFD \u00E9");
  constexpr std::string_view kAwkward = "\"\\ ,:{]\n\x01\xC3\xA9\xFF\xE2z";
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    std::string bytes(random() % 8, ' ');
    for (char& byte : bytes) byte = kAwkward[random() % kAwkward.size()];
    const Object object{{bytes, List().add(bytes).add("a b")}};
    for (const std::string& text : {object.text(), object.compactText()}) {
      const auto items = json::Node::parse(text)[validUtf8(bytes)].items();
      CHECK(items.at(0).text() == validUtf8(bytes));
      CHECK(items.at(1).text() == "a b");
    }
  }
}

}  // namespace
}  // namespace uisfx::json
