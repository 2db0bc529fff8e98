#include <uisfx/platform/files.hpp>
#include <uisfx/platform/parallel.hpp>

#include "support/catch.hpp"
#include "support/shell.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <iterator>
#include <thread>

using namespace uisfx;
namespace fs = std::filesystem;

namespace {

auto entriesIn(const fs::path& folder) { return std::distance(fs::directory_iterator(folder), {}); }

}  // namespace

TEST_CASE("a replaced file keeps its permissions and the links to it") {
  const test::Sandbox box;
  const fs::path real = box.write("real/pack.yaml", "old");
  fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read);
  const fs::perms before = fs::status(real).permissions();
  fs::create_symlink("real/pack.yaml", box.path() / "link.yaml");

  CHECK(writeFile(box.path() / "link.yaml", "new"));
  CHECK(fs::is_symlink(box.path() / "link.yaml"));
  CHECK(box.read("real/pack.yaml") == "new");
  CHECK(fs::status(real).permissions() == before);
}

TEST_CASE("a link to a missing file creates that file, and a loop of links is an error") {
  const test::Sandbox box;
  fs::create_symlink("later.txt", box.path() / "link");
  writeFile(box.path() / "link", "text");
  CHECK(box.read("later.txt") == "text");

  fs::create_symlink("loop", box.path() / "loop");
  CHECK_THROWS_WITH(writeFile(box.path() / "loop", "text"), ContainsSubstring("symbolic links"));
}

TEST_CASE("a pipe is written to and read from, not replaced") {
  const test::Sandbox box;
  REQUIRE(box.run("mkfifo pipe").status == 0);
  const std::string sent(300'000, 'x');
  std::jthread writer([&] { writeFile(box.path() / "pipe", sent); });
  CHECK(box.read("pipe") == sent);
  CHECK(fs::is_fifo(box.path() / "pipe"));
}

TEST_CASE("a file may have exactly the size limit, and an endless one is refused") {
  const test::Sandbox box;
  const fs::path path = box.write("file", std::string(1 << 20, 'x'));
  CHECK(readFile(path, 1 << 20).size() == 1 << 20);
  CHECK_THROWS_AS(readFile(path, (1 << 20) - 1), Error);
  CHECK_THROWS_WITH(readFile("/dev/zero", 1 << 20), ContainsSubstring("limit of 1 MiB"));
  CHECK_THROWS_WITH(readFile(box.path(), 1 << 20), ContainsSubstring("directory"));
}

TEST_CASE("threads that write one file never mix their bytes") {
  const test::Sandbox box;
  std::atomic<int> mixed = 0;
  parallelFor(24, 4, [&](std::size_t index) {
    box.write("file", std::string(50'000, static_cast<char>('a' + index)));
    const std::string held = box.read("file");
    mixed += held != std::string(50'000, held.front());
  });
  CHECK(mixed == 0);
  CHECK(entriesIn(box.path()) == 1);
}

TEST_CASE("a write clears the drafts of dead processes and spares those of living ones") {
  const test::Sandbox box;
  const Draft living(box.path() / "other", "text");
  REQUIRE(box.run("touch .uisfx-draft-$$-0").status == 0);
  REQUIRE(entriesIn(box.path()) == 2);
  box.write(std::string(255, 'n'), "text");
  CHECK(fs::exists(living.path()));
  CHECK(entriesIn(box.path()) == 2);
}

TEST_CASE("writing to the file that stdout goes to keeps what is printed there") {
  const test::Sandbox box;
  const Descriptor log(open(box.write("log", "").c_str(), O_WRONLY));
  const Descriptor original(dup(STDOUT_FILENO));
  dup2(log.number(), STDOUT_FILENO);
  log.write("before ");
  writeFile(box.path() / "log", "file");
  log.write(" after");
  dup2(original.number(), STDOUT_FILENO);
  CHECK(box.read("log") == "before file after");
}
