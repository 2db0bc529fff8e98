#include <uisfx/platform/process.hpp>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace uisfx {
namespace {

TEST_CASE("a subprocess gets its words, input and environment") {
  const test::Sandbox box;
  setEnvironmentDefault("UISFX_TEST_KEPT", "kept");
  setEnvironmentDefault("UISFX_TEST_KEPT", "replaced");
  setEnvironmentDefault("UISFX_TEST_GONE", "here");
  const char* script =
      R"(cat; echo "$1 $UISFX_TEST_KEPT ${UISFX_TEST_GONE-gone} $NEW"; echo no >&2)";
  Subprocess shell{{"sh", "-c", script, "sh", "$a b"},
                   {{"UISFX_TEST_GONE", std::nullopt}, {"NEW", "x=y"}},
                   box.write("in", "input\n"),
                   box.path() / "out",
                   box.path() / "err"};
  CHECK(runToEnd(shell));
  CHECK(box.read("out") == "input\n$a b kept gone x=y\n");
  CHECK(box.read("err") == "no\n");

  shell.words = {"false"};
  CHECK_FALSE(runToEnd(shell));
  shell.words = {"uisfx-no-such-program"};
  CHECK_THROWS_WITH(runToEnd(shell), "cannot run uisfx-no-such-program: No such file or directory");
}

}  // namespace
}  // namespace uisfx
