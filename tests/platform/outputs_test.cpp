#include <uisfx/platform/files.hpp>
#include <uisfx/platform/outputs.hpp>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace uisfx::test {
namespace {

OutputKind report() {
  return {"a report", [](std::string_view start) { return start.starts_with("report"); }};
}

}  // namespace

TEST_CASE("an output replaces a missing file, an empty one and one of its kind") {
  const Sandbox box;
  box.write("empty", "");
  box.write("earlier", "report 1");
  REQUIRE(box.run("ln -s earlier link").status == 0);
  for (const std::string name : {"new/missing", "empty", "earlier", "link"}) {
    Outputs outputs;
    outputs.claim("--out", box.path() / name, report());
    outputs.write(box.path() / name, "report on " + name);
    CHECK(box.read(name) == "report on " + name);
  }
}

TEST_CASE("an output refuses any other file, by whatever path") {
  const Sandbox box;
  box.write("mine", "text");
  REQUIRE(box.run("ln -s mine soft && ln mine hard && mkdir folder").status == 0);
  for (const char* name : {"mine", "soft", "hard", "folder/../mine", "absent/../mine"}) {
    CHECK_THROWS_WITH(Outputs().claim("--out", box.path() / name, report()),
                      ContainsSubstring(name) && ContainsSubstring("is not a report"));
  }
  for (const char* name : {"folder", "absent/", "mine/inside"}) {
    CHECK_THROWS_WITH(Outputs().claim("--out", box.path() / name, report()),
                      ContainsSubstring("directory"));
  }
}

TEST_CASE("a file that appears after it was claimed is kept") {
  const Sandbox box;
  Outputs outputs;
  outputs.claim("--out", box.path() / "late", report());
  CHECK_THROWS_AS(outputs.write(box.write("late", "text"), "report"), Error);
  CHECK(box.read("late") == "text");
}

TEST_CASE("an output is neither another output nor an input, but streams can be shared") {
  const Sandbox box;
  box.write("earlier", "report");
  REQUIRE(box.run("ln earlier hard && ln -s missing soft && ln -s . here").status == 0);
  for (const auto& [first, second] :
       {std::pair{"earlier", "hard"}, {"missing", "soft"}, {"missing", "here/missing"}}) {
    Outputs outputs;
    outputs.claim("--a", box.path() / first, report());
    CHECK_THROWS_WITH(outputs.claim("--b", box.path() / second, report()),
                      ContainsSubstring("which --a writes"));
    CHECK_THROWS_WITH(outputs.spare(box.path() / second), ContainsSubstring("reads"));
  }
  Outputs outputs;
  outputs.claim("--a", "/dev/null", report());
  outputs.claim("--b", "/dev/null", report());
  CHECK(outputs.write("/dev/null", "report"));
}

TEST_CASE("a shared file keeps what others wrote") {
  const Sandbox box;
  Outputs outputs;
  outputs.claimEnd("--out", box.write("shared", "theirs"));
  outputs.write(box.path() / "shared", "ours");
  CHECK(box.read("shared") == "theirs\nours");
}

}  // namespace uisfx::test
