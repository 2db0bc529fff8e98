#include <uisfx/platform/file_watch.hpp>
#include <uisfx/platform/folder_lock.hpp>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace uisfx {
namespace {

TEST_CASE("a watch tells each save once, and waits while a file is missing or empty") {
  const test::Sandbox box;
  const std::filesystem::path file = box.write("a", "one");
  FileWatch watch(file);
  CHECK_FALSE(watch.saved());
  writeFile(file, "three");
  CHECK(watch.saved());
  CHECK_FALSE(watch.saved());
  removeFile(file);
  CHECK_FALSE(watch.saved());
  writeFile(file, "");
  CHECK_FALSE(watch.saved());
  writeFile(file, "two");
  CHECK_FALSE(watch.follow({file}));
  CHECK(watch.follow({file, box.path() / "b"}));
  CHECK(watch.saved());
}

TEST_CASE("a lock makes the folder again if the holder that it waited for removed it") {
  const test::Sandbox box;
  const std::filesystem::path folder = box.path() / "a/b";
  std::optional<FolderLock> first(std::in_place, folder);
  CHECK(first->created() == std::vector{folder, folder.parent_path()});
  const FolderLock second(folder, [&] {
    removeFolderIfEmpty(folder);
    first.reset();
  });
  CHECK(second.created() == std::vector{folder});
  CHECK(box.exists("a/b"));
}

}  // namespace
}  // namespace uisfx
