#include "git_snapshot.hpp"

#include <uisfx/core/error.hpp>
#include <uisfx/core/files.hpp>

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

std::optional<std::filesystem::path> relativeInside(const std::filesystem::path& folder,
                                                    const std::filesystem::path& path) {
  auto relative =
      std::filesystem::weakly_canonical(std::filesystem::absolute(path)).lexically_relative(folder);
  if (relative.empty() || *relative.begin() == "..") return std::nullopt;
  return relative;
}

}  // namespace

GitSnapshot::Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "uisfx-diff-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw fileError("create", pattern, errno);
  path = std::filesystem::canonical(pattern);
}

GitSnapshot::Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

GitSnapshot::GitSnapshot(const std::filesystem::path& inside, const std::string& revision)
    : root_(inside), revision_(revision) {
  std::string treeName;
  try {
    root_ = std::filesystem::canonical(firstLine(git({"rev-parse", "--show-toplevel"})));
    treeName = firstLine(git({"rev-parse", "--verify", "--end-of-options", revision + "^{tree}"}));
  } catch (const Error& error) {
    throw Error("'" + revision + "' is neither a folder nor a git revision (" + error.what() + ")");
  }
  git({"read-tree", "--no-sparse-checkout", treeName});
  checkOut(git({"ls-files", "-z", "--", "*.yaml", "*.yml"}));
}

std::optional<std::filesystem::path> GitSnapshot::locate(const std::filesystem::path& path) const {
  const auto relative = relativeInside(root_, path);
  if (!relative) return std::nullopt;
  return tree() / *relative;
}

bool GitSnapshot::fetch(std::span<const std::filesystem::path> paths) const {
  std::vector<std::string> arguments{"--literal-pathspecs", "ls-files", "-z", "--"};
  std::vector<std::filesystem::path> missing;
  for (const std::filesystem::path& path : paths) {
    const auto relative = relativeInside(tree(), path);
    if (!relative || std::filesystem::exists(path)) continue;
    arguments.push_back(relative->string());
    missing.push_back(path);
  }
  if (missing.empty()) return false;
  checkOut(git(arguments));
  return std::any_of(missing.begin(), missing.end(),
                     [](const auto& path) { return std::filesystem::exists(path); });
}

std::string GitSnapshot::respell(std::string text) const {
  const std::string prefix = tree().string() + "/";
  for (std::size_t at = 0; (at = text.find(prefix, at)) != std::string::npos;) {
    text.replace(at, prefix.size(), revision_ + ":");
    at += revision_.size();
  }
  return text;
}

void GitSnapshot::checkOut(const std::string& names) const {
  git({"checkout-index", "--force", "-z", "--stdin", "--prefix=" + tree().string() + "/"}, names);
}

std::string GitSnapshot::git(std::vector<std::string> arguments, const std::string& input) const {
  // An index of its own keeps what the user has staged as it is.
  arguments.insert(
      arguments.begin(),
      {"env", "GIT_INDEX_FILE=" + (scratch_.path / "index").string(), "git", "-C", root_.string()});
  std::vector<char*> argv;
  argv.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);

  const std::filesystem::path in = scratch_.path / "in";
  const std::filesystem::path out = scratch_.path / "out";
  const std::filesystem::path err = scratch_.path / "err";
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
  return readFile(out, kLongestGitOutput);
}

}  // namespace uisfx::golden
