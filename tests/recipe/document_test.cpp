#include <uisfx/document/document.hpp>
#include <uisfx/platform/files.hpp>

#include <regex>
#include <string>
#include <tuple>

#include "recipes.hpp"

using namespace uisfx;
using namespace uisfx::test;

namespace {

std::string problemsIn(const std::string& yaml) {
  document::Diagnostics diagnostics;
  document::Document::parse("f.yaml", yaml, diagnostics);
  return onlyProblem({{}, diagnostics.sorted()});
}

std::string asUtf16(const std::string& ascii, bool bigEndian) {
  std::string bytes = bigEndian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char letter : ascii)
    bytes += bigEndian ? std::string{0, letter} : std::string{letter, 0};
  return bytes;
}

}  // namespace

TEST_CASE("A scalar's span is exactly its text") {
  document::Diagnostics diagnostics;
  const auto document = document::Document::parse(
      "f.yaml",
      "\xEF\xBB\xBF"
      "é: &x 12 ms # c\r\nb: {c: 'it''s', d: \"a\\\"b\"}\r\ne: *x\r\n~: 1\n---\n",
      diagnostics);
  const document::Node& root = document.root();
  REQUIRE_FALSE(diagnostics.failed());
  CHECK(root.find("é")->where().text() == "12 ms");
  CHECK(root.find("é")->where().describe() == "f.yaml:1:7");
  CHECK(root.find("b")->find("c")->where().text() == "'it''s'");
  CHECK(root.find("b")->find("c")->text == "it's");
  CHECK(root.find("b")->find("d")->where().text() == R"("a\"b")");
  CHECK(root.find("e") == root.find("é"));
  CHECK(root.find("~")->text == "1");
}

TEST_CASE("A map's own keys beat merged ones, and earlier merges beat later") {
  document::Diagnostics diagnostics;
  const auto document = document::Document::parse(
      "f.yaml", "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}", diagnostics);
  const document::Node& merged = *document.root().find("c");
  CHECK_FALSE(diagnostics.failed());
  CHECK(merged.entries.size() == 3);
  CHECK(merged.find("x")->text == "3");
  CHECK(merged.find("y")->text == "1");
  CHECK(merged.find("z")->text == "2");
}

TEST_CASE("Valid YAML that trips the parser is read as the specification says") {
  for (const auto& [yaml, text] : {
           std::pair{"{a: did it work?}", "did it work?"},
           {"{a: toggle-o?, b: 1}", "toggle-o?"},
           {"{a: ?-on}", "?-on"},
           {"{a: so - ? what ? now}", "so - ? what ? now"},
           {"{? a : 'b?'}", "b?"},
           {"? a\n: b?", "b?"},
           {"%YAML 1.2\n---\n!!map {a: !!str 12}", "12"},
           {R"(a: "\ud83d\ude00\_\\_")", "\U0001F600\u00A0\\_"},
           {R"(a: C:\New\_\ud83d\ude00)", R"(C:\New\_\ud83d\ude00)"},
       }) {
    CAPTURE(yaml);
    document::Diagnostics diagnostics;
    const auto document = document::Document::parse("f.yaml", yaml, diagnostics);
    REQUIRE(toText(diagnostics.sorted()).empty());
    CHECK(document.root().find("a")->text == text);
  }
}

TEST_CASE("A slip in the YAML gets one error, at its cause") {
  using std::string_literals::operator""s;
  for (const auto& [yaml, place, cause] : {
           std::tuple{"a: 1\na: 2"s, "2:1", "repeated key 'a'"},
           {"a: {gain: 0,5dB}", "1:11", "'0,5dB' has a comma"},
           {"a: {gain:0.5}", "1:5", "a space must follow the colon"},
           {"a: {about: one, two}", "1:17", "a comma ends a value"},
           {"a: 1\nb:2\nc: 3", "2:2", "a space must follow this colon"},
           {"a:\n  - b: 1\n  -c: 2", "3:3", "dash"},
           {"a: 1\nb:\u00A02\nc: 3", "2:2", "non-breaking"},
           {"# first\na:\u00A01\nb: 2", "2:2", "non-breaking"},
           {"```yaml\na: 1\n```", "1:1", "code fence"},
           {"a:\n\tb: 1", "2:1", "tab"},
           {"a:\n\t- 1\n", "2:1", "tab"},
           {"a: \"one\nb: 2\n", "1:4", "never closed"},
           {"a: 'one\nb: 2", "1:4", "never closed"},
           {"a: \"one\nb: \"two\"\n", "1:4", "never closed"},
           {"a: {b: 1\nc: 2\n", "1:4", "not closed"},
           {"a: {b: 1}}\n", "1:10", "closes nothing"},
           {"a: note: this", "1:8", "in quotes"},
           {"a: \u201Cnote: this\u201D", "1:9", "curly quotes"},
           {"a:\n  b: 1\n c: 2", "3:2", "line up"},
           {"a: *-on", "1:4", "needs quotes"},
           {"a: \"C:\\dir\"", "1:", "backslash"},
           {"a: 1\n---\nb: 2", "2:1", "second YAML document"},
           {"{a: 1},", "1:7", "after the end"},
           {"a: &a [*a]", "1:8", "inside the value"},
           {"a: {<<: 1}", "1:9", "merges only"},
           {"[1]: 2", "1:1", "plain word"},
           {"a: 1\n<<<<<<< HEAD\nb: 2\n", "2:1", "merge-conflict"},
           {"a: 1\nb: caf\xE9\n", "2:7", "save the file as UTF-8"},
           {"a\0:\0 \0"s, "1:2", "UTF-16"},
           {"a: 1\x04\nb: 2", "1:5", "U+0004"},
           {"a: !include x", "1:4", "`extends`"},
           {"a: !env {b: 1}", "1:4", "'!env' is a YAML tag"},
           {"a: !!set [b]", "1:4", "YAML tag"},
           {"a: {b: ! wow}", "1:8", "in quotes"},
           {"%include x\n---\na: 1", "1:1", "directive"},
           {"a: 1\n% note\nb: 2", "2:1", "directive"},
           {"%YAML 2.0\n---\na: 1", "1:1", "YAML 1.x"},
           {"a: @home", "1:4", "starts with @ needs quotes"},
           {"a: {b: %x}", "1:8", "starts with % needs quotes"},
           {"a: > 5 items", "1:4", "starts with > needs quotes"},
           {"a: & more", "1:4", "starts with & needs quotes"},
           {"a: - b", "1:4", "starts with - needs quotes"},
           {"a: ? b", "1:4", "starts with ? needs quotes"},
           {"a: 'it's'", "1:8", "write ' twice"},
           {"a: [beta] b", "1:11", "in quotes"},
           {"a: note:", "1:8", "in quotes"},
           {"a: \"C:\\Users\"\nb: 1\nc: 2", "1:7", "backslash"},
           {"# nothing\n", "1:1", "empty"},
       }) {
    CAPTURE(yaml);
    CHECK_THAT(problemsIn(yaml), ContainsSubstring("f.yaml:"s + place) && ContainsSubstring(cause));
  }
}

TEST_CASE("How a recipe was saved changes nothing, and it can be saved the same way") {
  const std::string clean = readFile(sourceDir() / "tests/data/acme.yaml", 1 << 20);
  const std::string windows = std::regex_replace(clean, std::regex("\n"), "\r\n");
  const recipe::Pack expected = compileText(clean);
  for (const std::string& bytes :
       {"\xEF\xBB\xBF" + clean, windows, asUtf16(windows, false), asUtf16(clean, true),
        "---\n" + clean + "...\n", std::regex_replace(clean, std::regex(": "), ":\t")}) {
    const recipe::Pack pack = compileText(bytes);
    CHECK(pack.at("deploy-done").takes == expected.at("deploy-done").takes);
    CHECK(pack.about == expected.about);
    CHECK(pack.where.source->encode(pack.where.source->text()) == bytes);
  }
  const std::string classicMac = std::regex_replace(clean, std::regex("\n"), "\r");
  CHECK(compileText(classicMac).at("success").takes == expected.at("success").takes);
}
