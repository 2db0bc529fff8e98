#include <string>
#include <utility>

#include "recipes.hpp"

using namespace uisfx;
using namespace uisfx::test;

namespace {

/// `count` copies of the line, with each `#` replaced by its number and each `@` by the one before.
std::string numbered(const std::string& line, int count) {
  std::string lines;
  for (int number = 1; number <= count; ++number) {
    for (const char letter : line) {
      if (letter == '#' || letter == '@') {
        lines += std::to_string(letter == '#' ? number : number - 1);
      } else {
        lines += letter;
      }
    }
  }
  return lines;
}

// A sanitizer reserves far more address space than it uses.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define UISFX_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define UISFX_SANITIZED
#endif
#endif
#ifdef UISFX_SANITIZED
const std::string kMemoryCap;
#else
const std::string kMemoryCap = "ulimit -v 1000000; ";
#endif

}  // namespace

TEST_CASE("Each limit is refused by name, in bounded memory") {
  const std::string first = kBare + "cues:\n  c0: {notes: [{}]}\n";
  const std::string longRun = "{repeat: 10000, every: 1ms, length: 1ms}";
  const std::string longCue = kBare + "cues:\n  c0:\n    notes: [" + longRun + "]\n";
  const std::string heavy =
      "catalog: none\ninstruments:\n  default: {layers: [&l {pitch: A4, partials: [" +
      repeated("{},", 128) + "]}" + repeated(", *l", 31) + "]}\ncues:\n";
  for (const auto& [text, limit] : {
           std::pair{repeated("# padding\n", 839'000), "8 MiB"},
           {"a: " + repeated("[", 64) + repeated("]", 64), "64 levels"},
           {repeated("[", 8 << 20), "64 levels"},
           {numbered("a#: &a# [*a@]\n", 70).replace(9, 3, "1"), "64 levels"},
           {"a0: &a0 1\n" + numbered("a#: &a# [*a@, *a@, *a@, *a@]\n", 30), "1,000,000 nodes"},
           {"[" + repeated("1,", 4'000'000) + "]", "1,000,000 nodes"},
           {"about: " + repeated("x", 2049), "2,048 bytes"},
           {first + numbered("  c#: {like: c@}\n", 10'000), "10,000"},
           {"extends: minimal\ncues:\n" + numbered("  c#: {like: hover}\n", 9'923), "10,000 cues"},
           {first + "arrange:\n" + repeated("- {gate: 1}\n", 1001), "1,000"},
           {first + "  a: {notes: [{at: 50s, length: 11s}]}", "60 s"},
           {first + "  a: {notes: [{at: 50s}], effects: [reverb: {decay: 20s}]}", "60 s"},
           {first + "  a: {notes: [" + repeated(longRun + ",", 3) + "]}", "20,000 notes"},
           {first + "arrange:\n" + repeated("- double: {}\n", 60), "20,000 notes"},
           {longCue + "    takes: 32\n" + numbered("  c#: {like: c@}\n", 9000), "1,000,000 notes"},
           {heavy + "  c0: {takes: 32, notes: [{}]}\n" + numbered("  c#: {like: c@}\n", 9000),
            "1,000,000 notes"},
           {heavy + "  a: {notes: [{length: 59s, repeat: 9, every: 0}]}", "more work"},
           {longCue + numbered("  c#: {like: c@}\n", 9) + "arrange:\n" +
                repeated("- snap: {root: C, scale: chromatic}\n", 1000),
            "30,000,000 steps"},
       }) {
    CAPTURE(limit, text.substr(0, 300));
    const Sandbox sandbox;
    sandbox.write("big.yaml", text);
    const Finished run = sandbox.run(kMemoryCap + "uisfx-recipe list big.yaml");
    CHECK(run.status == 2);
    CHECK_THAT(run.err, ContainsSubstring(std::string("limit of ") + limit) ||
                            ContainsSubstring(std::string(limit) + " to render than the limit"));
  }
}

TEST_CASE("What is just within a limit compiles") {
  const std::string chain = numbered("  c@: {like: c#}\n", 9'999) + "  c9999: {notes: [{}]}\n";
  CHECK(compileText(kBare + "cues:\n" + chain).cues.size() == 10'000);
  CHECK(compileText(kBare + "cues: {a: {notes: [{length: 59.9s}]}}").cues.size() == 1);

  const Sandbox sandbox;
  sandbox.write("packs/p0.yaml", kBare + "cues: {a: {notes: [{}]}}");
  for (int level = 1; level <= 33; ++level) {
    sandbox.write("packs/p" + std::to_string(level) + ".yaml",
                  "extends: p" + std::to_string(level - 1));
  }
  CHECK(compileFile(sandbox, "p32").files.size() == 33);
  CHECK_THAT(onlyProblem(tryFile(sandbox, "p33")), ContainsSubstring("limit of 32 levels"));
}
