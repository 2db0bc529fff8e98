#include "git.hpp"

#include <uisfx/core/error.hpp>
#include <uisfx/platform/files.hpp>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

namespace uisfx::golden {
namespace {

constexpr std::size_t kLongestGitOutput = std::size_t{1} << 28;

std::string firstLine(const std::string& text) { return text.substr(0, text.find('\n')); }

/// A hook's variables describe one repository, seen from one folder, and override git's search.
std::vector<std::string> withoutHookVariables(const std::vector<std::string>& command) {
  std::vector<std::string> words{"env"};
  for (const char* name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE"}) {
    words.insert(words.end(), {"-u", name});
  }
  words.insert(words.end(), command.begin(), command.end());
  return words;
}

}  // namespace

bool isInside(const std::filesystem::path& folder, const std::filesystem::path& path) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

Git::Git() {
  std::string pattern = std::filesystem::temp_directory_path() / "uisfx-diff-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw fileError("create", pattern, errno);
  scratch_ = std::filesystem::canonical(pattern);
}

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
    return Repository{std::filesystem::canonical(spawn({"git", "rev-parse", "--show-toplevel"})),
                      spawn({"git", "rev-parse", "--absolute-git-dir"})};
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
  std::vector<std::string> words = withoutHookVariables(
      {"GIT_INDEX_FILE=" + (scratch_ / index).string(), "git", "-C", repository.top.string(),
       "--git-dir=" + repository.gitFolder.string(), "--work-tree=.", "-c", "core.splitIndex=false",
       "-c", "core.hooksPath=/dev/null"});
  words.insert(words.end(), arguments.begin(), arguments.end());
  return spawn(std::move(words), input);
}

std::string Git::spawn(std::vector<std::string> words, const std::string& input) const {
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& argument : words) argv.push_back(argument.data());
  argv.push_back(nullptr);

  const std::filesystem::path in = scratch_ / "in";
  const std::filesystem::path out = scratch_ / "out";
  const std::filesystem::path err = scratch_ / "err";
  writeFile(in, input);
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  constexpr int kWrite = O_WRONLY | O_CREAT | O_TRUNC;
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, in.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, out.c_str(), kWrite, 0600);
  posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, err.c_str(), kWrite, 0600);
  pid_t child = 0;
  const int problem = posix_spawnp(&child, argv[0], &streams, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (problem != 0) throw fileError("run", "git", problem);

  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) throw fileError("wait for", "git", errno);
  }
  if (status != 0) throw Error("git: " + firstLine(readFile(err, kLongestGitOutput)));
  std::string output = readFile(out, kLongestGitOutput);
  if (output.ends_with('\n')) output.pop_back();
  return output;
}

}  // namespace uisfx::golden
