#include "support/shell.hpp"

#include <uisfx/core/error.hpp>
#include <uisfx/platform/files.hpp>

#include <sys/wait.h>

#include <cstdlib>

namespace uisfx::test {
namespace {

std::string shellWord(const std::filesystem::path& path) {
  std::string word = "'";
  for (const char letter : path.string()) word += letter == '\'' ? "'\\''" : std::string{letter};
  return word + "'";
}

}  // namespace

std::filesystem::path sourceDir() { return UISFX_SOURCE_DIR; }
std::filesystem::path binaryDir() { return UISFX_BINARY_DIR; }

Sandbox::Sandbox() {
  std::string pattern = std::filesystem::temp_directory_path() / "uisfx-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw Error("cannot create " + pattern);
  path_ = pattern;
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path Sandbox::write(const std::string& name, const std::string& text) const {
  writeFile(path_ / name, text);
  return path_ / name;
}

std::string Sandbox::read(const std::string& name) const { return readFile(path_ / name, 1 << 30); }

Finished Sandbox::run(const std::string& script) const {
  const Sandbox capture;
  const std::string command = "cd " + shellWord(path_) + " && SOURCE=" + shellWord(sourceDir()) +
                              " PATH=" + shellWord(binaryDir() / "bin") + ":\"$PATH\" bash " +
                              shellWord(capture.write("script", script)) + " </dev/null >" +
                              shellWord(capture.path() / "out") + " 2>" +
                              shellWord(capture.path() / "err");
  const int status = std::system(command.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, capture.read("out"), capture.read("err")};
}

}  // namespace uisfx::test
