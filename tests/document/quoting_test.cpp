#include <uisfx/document/text.hpp>
#include <uisfx/document/yaml_edit.hpp>

#include <random>

#include "support/catch.hpp"

namespace uisfx::document {
namespace {

void checkReadBack(const std::string& text) {
  const std::string scalar = yamlScalar(text);
  CAPTURE(scalar);
  const Document parsed = parseYaml("a.yaml", "a: " + scalar + "\nb: [" + scalar + ", x]\n");
  for (const char* path : {"a", "b[0]"}) {
    const Node* node = nodeAt(parsed.root(), path);
    REQUIRE(node != nullptr);
    CHECK(node->kind == Node::Kind::Scalar);
    CHECK(node->text == text);
  }
}

TEST_CASE("names and simple paths need no quotes") {
  CHECK(yamlScalar("toggle-on") == "toggle-on");
  CHECK(yamlScalar("../brand/day.yaml") == "../brand/day.yaml");
}

TEST_CASE("any text is read back as it was written") {
  for (const char* text : {"", "null", "~", "true", "-", "...", "a: b", "caf\u00E9"}) {
    checkReadBack(text);
  }
  constexpr std::string_view kAwkward = "a1.-/ '\"\\#:,[}&*!\n\t";
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    std::string text(1 + random() % 5, ' ');
    for (char& letter : text) letter = kAwkward[random() % kAwkward.size()];
    checkReadBack(text);
  }
}

}  // namespace
}  // namespace uisfx::document
