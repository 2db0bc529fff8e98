#include "git.hpp"

#include <uisfx/core/error.hpp>
#include <uisfx/platform/files.hpp>
#include <uisfx/platform/process.hpp>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace uisfx::golden {
namespace {

constexpr std::size_t kLongestGitOutput = std::size_t{1} << 28;

std::string firstLine(const std::string& text) { return text.substr(0, text.find('\n')); }

/// A hook's variables describe one repository, seen from one folder, and override git's search.
Subprocess withoutHookVariables(std::vector<std::string> words) {
  Subprocess git{std::move(words)};
  for (const char* name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE"}) {
    git.environment[name] = std::nullopt;
  }
  return git;
}

}  // namespace

bool isInside(const std::filesystem::path& folder, const std::filesystem::path& path) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

Git::Git() : scratch_(createTemporaryFolder("uisfx-diff-")) {}

Git::~Git() {
  std::error_code ignored;
  std::filesystem::remove_all(scratch_, ignored);
}

Repository Git::repositoryOf(const std::filesystem::path& folder) const {
  const auto ask = [&](const std::filesystem::path& from, const char* question) {
    return spawn(withoutHookVariables({"git", "-C", from.string(), "rev-parse", question}));
  };
  // A working tree that is kept apart from its repository is known by the variables alone.
  const auto fromVariables = [&] {
    return Repository{
        std::filesystem::canonical(spawn({.words = {"git", "rev-parse", "--show-toplevel"}})),
        spawn({.words = {"git", "rev-parse", "--absolute-git-dir"}})};
  };
  const char* workTree = std::getenv("GIT_WORK_TREE");
  if (workTree != nullptr && std::filesystem::is_directory(workTree) &&
      isInside(std::filesystem::canonical(workTree), std::filesystem::canonical(folder))) {
    return fromVariables();
  }
  std::filesystem::path top;
  try {
    top = std::filesystem::canonical(ask(folder, "--show-toplevel"));
  } catch (const Error&) {
    if (std::getenv("GIT_DIR") == nullptr) throw;
    return fromVariables();
  }
  while (!isInside(top, std::filesystem::current_path())) {
    const std::string parent = ask(top, "--show-superproject-working-tree");
    if (parent.empty()) break;
    top = std::filesystem::canonical(parent);
  }
  return {top, ask(top, "--absolute-git-dir")};
}

std::string Git::run(const Repository& repository, const std::string& index,
                     const std::vector<std::string>& arguments, const std::string& input) const {
  Subprocess git = withoutHookVariables(
      {"git", "-C", repository.top.string(), "--git-dir=" + repository.gitFolder.string(),
       "--work-tree=.", "-c", "core.splitIndex=false", "-c", "core.hooksPath=/dev/null"});
  git.words.insert(git.words.end(), arguments.begin(), arguments.end());
  git.environment["GIT_INDEX_FILE"] = (scratch_ / index).string();
  return spawn(std::move(git), input);
}

std::string Git::spawn(Subprocess git, const std::string& input) const {
  git.in = scratch_ / "in";
  git.out = scratch_ / "out";
  git.err = scratch_ / "err";
  writeFile(git.in, input);
  if (!runToEnd(git)) throw Error("git: " + firstLine(readFile(git.err, kLongestGitOutput)));
  std::string output = readFile(git.out, kLongestGitOutput);
  if (output.ends_with('\n')) output.pop_back();
  return output;
}

}  // namespace uisfx::golden
