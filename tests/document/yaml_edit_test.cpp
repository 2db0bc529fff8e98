#include <uisfx/core/error.hpp>
#include <uisfx/document/yaml_edit.hpp>

#include "support/catch.hpp"

namespace uisfx::document {
namespace {

std::string withRing(const std::string& text) {
  std::string after = withScalar(parseYaml("a.yaml", text).root(), "cues.ok.ring", "2");
  const Document parsed = parseYaml("a.yaml", after);
  REQUIRE(nodeAt(parsed.root(), "cues.ok.ring") != nullptr);
  CHECK(nodeAt(parsed.root(), "cues.ok.ring")->text == "2");
  return after;
}

std::string copied(const std::string& parent, const std::string& child, const std::string& path) {
  return withCopy(parseYaml("/mine/child.yaml", child).root(), path,
                  *nodeAt(parseYaml("/theirs/parent.yaml", parent).root(), path));
}

TEST_CASE("a value is replaced and nothing around it moves") {
  CHECK(withRing("cues:  { ok: {ring:   0.50 } }  # é\n") == "cues:  { ok: {ring:   2 } }  # é\n");
  CHECK(withRing("cues: {ok: {ring: '0.5'}}") == "cues: {ok: {ring: '2'}}");
  CHECK(withRing("cues: {ok: {ring: &r 0.5}}") == "cues: {ok: {ring: &r 2}}");
  CHECK(withRing("x: &r 0.5\ncues: {ok: {ring: *r}}") == "x: &r 2\ncues: {ok: {ring: *r}}");
}

TEST_CASE("a key is added after the last one of a block") {
  CHECK(withRing("pack: a") == "pack: a\ncues:\n  ok:\n    ring: 2");
  CHECK(withRing("pack: a\r\n# cues:\r\n") ==
        "pack: a\r\n# cues:\r\ncues:\r\n  ok:\r\n    ring: 2\r\n");
  CHECK(withRing("# A\n\npack: a\n") == "# A\n\npack: a\n\ncues:\n  ok:\n    ring: 2\n");
  CHECK(withRing("---\npack: a\n...\n") == "---\npack: a\ncues:\n  ok:\n    ring: 2\n...\n");
  CHECK(withRing("cues:\n    no: {}  # why\n\n# Rules\narrange: []\n") ==
        "cues:\n    no: {}  # why\n    ok:\n        ring: 2\n\n# Rules\narrange: []\n");
  CHECK(withRing("cues:\n  ok:\n    notes:\n    - {}\n# loose\n    - {}\n  # next\n  no: {}\n") ==
        "cues:\n  ok:\n    notes:\n    - {}\n# loose\n    - {}\n    ring: 2\n  # next\n  no: {}\n");
  CHECK(withRing("cues:\n  ok: &both  # two\n    takes: 3\n") ==
        "cues:\n  ok: &both  # two\n    takes: 3\n    ring: 2\n");
  CHECK(withRing("cues:\n  ok:\n    about: |\n      one\n\n      # two\n") ==
        "cues:\n  ok:\n    about: |\n      one\n\n      # two\n    ring: 2\n");
}

TEST_CASE("a key is added before the brace that closes a map") {
  CHECK(withRing("cues: {}") == "cues: {ok: {ring: 2}}");
  CHECK(withRing("cues: { ok: { takes: 3 } }") == "cues: { ok: { takes: 3, ring: 2 } }");
  CHECK(withRing("cues: {ok: {takes: 3,}}") == "cues: {ok: {takes: 3, ring: 2}}");
  CHECK(withRing("cues: {ok: {about: it's F#4, x: '}''}', y: \"\\\"}\"}}") ==
        "cues: {ok: {about: it's F#4, x: '}''}', y: \"\\\"}\", ring: 2}}");
  CHECK(withRing("cues: {ok: {\n  tags: [a]  # }\n  }}") ==
        "cues: {ok: {\n  tags: [a], ring: 2  # }\n  }}");
}

TEST_CASE("a key with no value is filled") {
  CHECK(withRing("cues:\npack: a\n") == "cues:\n  ok:\n    ring: 2\npack: a\n");
  CHECK(withRing("cues: ~  # none yet\n") == "cues:  # none yet\n  ok:\n    ring: 2\n");
  CHECK(withRing("cues: {ok: , no: {}}") == "cues: {ok: {ring: 2}, no: {}}");
}

TEST_CASE("a layout that cannot take the key is refused") {
  CHECK_THROWS_AS(withRing("cues: {ok: none}"), Error);
  CHECK_THROWS_AS(withRing("cues:\n  ok:\n    ring: >-\n      0.5\n"), Error);
}

TEST_CASE("a copy keeps its layout and spells out aliases") {
  const std::string parent = R"(felt: &felt {noise: {}, gain: -3 dB}
instruments:
  bell:
    layers:
      - sample: {file: hit.wav}
        filter:
          q: 2
      - *felt
)";
  CHECK(copied(parent, "pack: a\n", "instruments.bell") == R"(pack: a
instruments:
  bell:  # copied from parent.yaml
    layers:
      - sample: {file: hit.wav}
        filter:
          q: 2
      - {noise: {}, gain: -3 dB}
)");
  CHECK(copied("cues:\n  ok:\n    notes:\n      - at: 0ms\n      - at: 9ms\n",
               "cues:\n  ok: {takes: 2}\n", "cues.ok.notes") ==
        "cues:\n  ok: {takes: 2, notes: [\n    {at: 0ms},\n    {at: 9ms}]}\n");
}

}  // namespace
}  // namespace uisfx::document
