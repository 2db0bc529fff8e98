#include <uisfx/pipeline/packs.hpp>
#include <uisfx/pipeline/watcher.hpp>

#include "support/catch.hpp"
#include "support/shell.hpp"

using namespace uisfx;
using namespace std::chrono_literals;
using Names = std::vector<std::string>;

namespace {

const std::string kBase = R"(pack: base
catalog: none
instruments:
  default:
    layers: [{osc: {wave: sine}, envelope: {decay: 40ms}}]
cues:
  low: {notes: [{pitch: 440Hz}]}
  high: {notes: [{pitch: 880Hz}]}
)";

struct Watching {
  test::Sandbox box;
  std::optional<pipeline::Watcher> watcher;

  explicit Watching(const std::string& child = "pack: child\nextends: ./base.yaml\n") {
    box.write("base.yaml", kBase);
    watcher.emplace(Names{box.write("child.yaml", child)});
  }

  pipeline::PackUpdate after(const std::string& script) {
    REQUIRE(box.run(script).status == 0);
    const auto updates = watcher->wait(10s);
    REQUIRE(updates.size() == 1);
    return updates.front();
  }
};

}  // namespace

TEST_CASE("packs are compiled once each, and the errors of all come together") {
  const test::Sandbox box;
  const recipe::Compiler compiler;
  const std::string base = box.write("base.yaml", kBase);
  CHECK(pipeline::compilePacks(compiler, Names{base, box.path() / "./base.yaml"}).size() == 1);
  CHECK_THROWS_WITH(pipeline::compilePacks(compiler, Names{base, box.write("copy.yaml", kBase)}),
                    ContainsSubstring("both named 'base'"));
  CHECK_THROWS_WITH(
      pipeline::compilePacks(compiler, Names{box.write("a.yaml", kBase + "first: 1\n"),
                                             box.write("b.yaml", kBase + "second: 1\n")}),
      ContainsSubstring("a.yaml:9") && ContainsSubstring("b.yaml:9"));
}

TEST_CASE("a glob that matches no cue is an error, even beside one that does") {
  const test::Sandbox box;
  const auto packs =
      pipeline::compilePacks(recipe::Compiler(), Names{box.write("base.yaml", kBase)});
  CHECK(pipeline::selectCues(packs, Names{"h*", "high"}).size() == 1);
  CHECK_THROWS_WITH(pipeline::selectCues(packs, Names{"low", "hihg"}),
                    ContainsSubstring("did you mean 'high'"));
}

TEST_CASE("the watcher sees a parent change, however it is saved") {
  Watching watching;
  CHECK(watching.after("true").changedCues == Names{"low", "high"});
  CHECK(watching.watcher->wait(30ms).empty());

  const std::string save = GENERATE(
      "cat new >base.yaml", "mv new base.yaml", "mv base.yaml base.yaml~; cp new base.yaml",
      "touch -r base.yaml new; cp -p new base.yaml", "ln -sf new base.yaml");
  CAPTURE(save);
  CHECK(watching.after("sed s/880/990/ base.yaml >new; " + save).changedCues == Names{"high"});
  CHECK(watching.after("sed s/440/550/ base.yaml >next; cat next >base.yaml").changedCues ==
        Names{"low"});
}

TEST_CASE("a broken save keeps the last good pack, which the next is compared with") {
  Watching watching;
  const auto good = watching.after("true").pack;
  const auto broken = watching.after("sed -i s/880Hz/880Hx/ base.yaml");
  CHECK(broken.broken);
  CHECK(broken.pack == good);
  CHECK_THAT(document::toText(broken.diagnostics), ContainsSubstring("base.yaml:8"));

  const auto mended = watching.after("sed -i s/880Hx/880Hz/ base.yaml; echo '# hi' >>base.yaml");
  CHECK_FALSE(mended.broken);
  CHECK(mended.changedCues.empty());
  CHECK(watching.after("sed -i /high/d base.yaml").removedCues == Names{"high"});
}

TEST_CASE("the watcher waits for a file that does not exist yet") {
  Watching watching("pack: child\nextends: ./later/parent.yaml\n");
  CHECK(watching.after("true").pack == nullptr);
  CHECK(watching.after("mkdir later; cp base.yaml later/parent.yaml").changedCues.size() == 2);
}
