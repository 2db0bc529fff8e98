#include "support/catch.hpp"
#include "support/shell.hpp"

namespace uisfx::test {
namespace {

/// Leaves a knock in `it's #1.ogg`.
void record(const Sandbox& sandbox) {
  sandbox.write("knock.yaml",
                "catalog: none\n"
                "instruments: {default: {layers: [{partials: [{decay: 60ms}]}]}}\n"
                "cues: {knock: {notes: [{pitch: E5}]}}\n");
  const Finished rendered = sandbox.run(
      "uisfx-render --pack knock.yaml --format ogg --out dist && "
      "mv dist/knock/knock.ogg \"it's #1.ogg\"");
  REQUIRE(rendered.status == 0);
}

}  // namespace

TEST_CASE("fit writes a recipe that renders without its recording, and a picture") {
  const Sandbox sandbox;
  record(sandbox);
  const Finished fitted =
      sandbox.run("uisfx-recipe fit it*.ogg --out mug.yaml --cue tap --plot mug.png --effort 5");
  CHECK(fitted.status == 0);
  CHECK(fitted.err.empty());
  CHECK_THAT(fitted.out, ContainsSubstring("dB: a close fit"));
  CHECK_THAT(sandbox.read("mug.yaml"), ContainsSubstring("pitch: E5"));
  CHECK(sandbox.read("mug.png").starts_with("\x89PNG"));

  const Finished json = sandbox.run(R"(uisfx-recipe fit it*.ogg -o cup.yaml --effort 5 --json |
    node -p 'const {ok, bytes, verdict} = JSON.parse(fs.readFileSync(0));
             [ok, bytes == fs.statSync("cup.yaml").size, verdict].join(" ")')");
  CHECK(json.out == "true true close\n");

  const Finished rendered =
      sandbox.run("rm it*.ogg; uisfx-render --pack mug.yaml --format wav --out dist");
  CHECK(rendered.err.empty());
  CHECK(sandbox.exists("dist/mug/tap.wav"));
}

TEST_CASE("fit refuses before it writes anything") {
  const Sandbox sandbox;
  record(sandbox);
  sandbox.write("mine.yaml", "mine");
  sandbox.write("photo.png", "a photo");
  const auto [arguments, message] = GENERATE(table<std::string, std::string>(
      {{"it*.ogg -o mine.yaml", "mine.yaml exists already"},
       {"it*.ogg -o new.yaml --plot photo.png", "photo.png"},
       {"it*.ogg -o new.yaml --plot new.jpg", "does not end in .png"},
       {"it*.ogg -o new.wav", "does not end in .yaml"},
       {"it*.ogg -o 'My Mug.yaml'", "cannot be a pack's name"},
       {"it*.ogg -o new.yaml --cue 'a: b'", "cannot be a cue's name"},
       {"missing.wav -o new.yaml", "missing.wav"},
       {"knock.yaml -o new.yaml", "knock.yaml"}}));
  const Finished refused = sandbox.run("uisfx-recipe fit " + arguments);
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, ContainsSubstring(message));
  CHECK_FALSE(sandbox.exists("new.yaml"));
  CHECK(sandbox.read("mine.yaml") == "mine");
  CHECK(sandbox.read("photo.png") == "a photo");
}

}  // namespace uisfx::test
