#include <uisfx/platform/files.hpp>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <utility>

namespace uisfx {
namespace {

namespace fs = std::filesystem;

/// Followed by the writer's process id and a count. Short, so that any name can have a draft.
constexpr std::string_view kDraftPrefix = ".uisfx-draft-";
constexpr int kMostLinks = 40;

/// Fills `buffer` unless the file ends first; returns the count, or -1.
ssize_t readFully(const Descriptor& file, char* buffer, std::size_t size) {
  std::size_t done = 0;
  while (done < size) {
    const ssize_t count = read(file.number(), buffer + done, size - done);
    if (count == 0) break;
    if (count < 0 && errno != EINTR) return -1;
    if (count > 0) done += static_cast<std::size_t>(count);
  }
  return static_cast<ssize_t>(done);
}

/// Unlike std::filesystem::canonical, this follows a link to a file that does not exist yet.
fs::path behindLinks(fs::path path) {
  for (int hop = 0; hop < kMostLinks; ++hop) {
    std::error_code notALink;
    const fs::path target = fs::read_symlink(path, notALink);
    if (notALink) return path;
    path = path.parent_path() / target;
  }
  throw fileError("write", path, ELOOP);
}

/// stdout or stderr if it goes to this file, else -1. Replacing the file would lose what they
/// print.
int ownStreamTo(const struct stat& file) {
  for (const int number : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat stream {};
    if (fstat(number, &stream) == 0 && stream.st_dev == file.st_dev &&
        stream.st_ino == file.st_ino) {
      return number;
    }
  }
  return -1;
}

void sweepDrafts(const fs::path& folder, bool spareLiving) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / ".", ignored)) {
    const std::string name = entry.path().filename().string();
    if (!name.starts_with(kDraftPrefix)) continue;
    const pid_t writer = std::atoi(name.c_str() + kDraftPrefix.size());
    if (!spareLiving || (kill(writer, 0) != 0 && errno == ESRCH)) unlink(entry.path().c_str());
  }
}

/// Gives the draft the old file's owner and permissions, and has it on disk before it replaces it.
bool succeedTo(const struct stat& old, const Draft& draft) {
  const Descriptor file(open(draft.path().c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return false;
  // Only root may give a file away, and some file systems have no owners or permissions.
  [[maybe_unused]] const bool owned = fchown(file.number(), old.st_uid, old.st_gid) == 0 ||
                                      fchown(file.number(), -1, old.st_gid) == 0;
  fchmod(file.number(), old.st_mode & 07777);
  return fsync(file.number()) == 0 || errno == EINVAL;
}

/// False, with errno set, on a failure.
bool appendOpening(const fs::path& path, int flags, std::string_view bytes) {
  Descriptor file(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC | flags, 0666));
  return file && file.write(bytes) && file.close();
}

}  // namespace

Error fileError(std::string_view action, const fs::path& path, int code) {
  return Error("cannot " + std::string(action) + " " + path.string() + ": " +
               std::generic_category().message(code));
}

std::string readFile(const fs::path& path, std::size_t maxBytes) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (!file || fstat(file.number(), &status) != 0) throw fileError("read", path, errno);

  // The size is only a hint: a pipe has none, and a file may grow.
  std::string bytes;
  for (auto known = static_cast<std::size_t>(status.st_size); known <= maxBytes;) {
    const std::size_t done = bytes.size();
    bytes.resize(std::min(std::max(known, 2 * done), maxBytes) + 1);
    const ssize_t count = readFully(file, bytes.data() + done, bytes.size() - done);
    if (count < 0) throw fileError("read", path, errno);
    known = done + static_cast<std::size_t>(count);
    if (known < bytes.size()) {
      bytes.resize(known);
      return bytes;
    }
  }
  throw Error(path.string() + " is larger than the limit of " + std::to_string(maxBytes >> 20) +
              " MiB");
}

std::string readStart(const fs::path& path, std::size_t count) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (!file || fstat(file.number(), &status) != 0) throw fileError("read", path, errno);
  std::string bytes(std::min(count, static_cast<std::size_t>(status.st_size)), '\0');
  const ssize_t done = readFully(file, bytes.data(), bytes.size());
  if (done < 0) throw fileError("read", path, errno);
  bytes.resize(static_cast<std::size_t>(done));
  return bytes;
}

bool sameFile(const fs::path& a, const fs::path& b) {
  std::error_code problem;
  if (fs::equivalent(a, b, problem)) return true;
  const auto placeOf = [&](const fs::path& path) {
    return fs::weakly_canonical(fs::absolute(behindLinks(path), problem), problem);
  };
  const fs::path place = placeOf(a);
  return !place.empty() && place == placeOf(b);
}

bool isStream(const fs::path& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 &&
         (S_ISFIFO(status.st_mode) || S_ISCHR(status.st_mode) || ownStreamTo(status) >= 0);
}

bool isStandardOutput(const fs::path& path) { return sameFile(path, "/dev/stdout"); }

void requireWritable(const fs::path& path) {
  std::error_code missing;
  if (!path.has_filename() || fs::is_directory(path, missing)) {
    throw fileError("write", path, EISDIR);
  }
  if (!isStream(path) && access(path.c_str(), W_OK) != 0 && errno != ENOENT) {
    throw fileError("write", path, errno);
  }
}

bool fileHolds(const fs::path& path, std::string_view bytes) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode) ||
      std::cmp_not_equal(status.st_size, bytes.size())) {
    return false;
  }
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string held(bytes.size(), '\0');
  return file && readFully(file, held.data(), held.size()) == status.st_size && held == bytes;
}

std::vector<fs::path> createFolders(const fs::path& folder) {
  std::vector<fs::path> missing;
  std::error_code problem;
  for (fs::path at = folder; at.has_relative_path() && !fs::exists(at, problem);
       at = at.parent_path()) {
    missing.push_back(at);
  }
  if (!folder.empty()) fs::create_directories(folder, problem);
  if (problem) throw fileError("create the folder", folder, problem.value());
  return missing;
}

fs::path createTemporaryFolder(std::string_view prefix) {
  std::string pattern = fs::temp_directory_path() / (std::string(prefix) + "XXXXXX");
  if (mkdtemp(pattern.data()) == nullptr) throw fileError("create", pattern, errno);
  return fs::canonical(pattern);
}

void removeFolderIfEmpty(const fs::path& folder) { rmdir(folder.c_str()); }

void removeFile(const fs::path& path) {
  // Asking first spares a read-only file system the attempt.
  struct stat status {};
  if (lstat(path.c_str(), &status) == 0 && unlink(path.c_str()) != 0) {
    throw fileError("remove", path, errno);
  }
}

bool writeFile(const fs::path& path, std::string_view bytes) {
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  const int own = exists ? ownStreamTo(old) : -1;
  if (exists && (own >= 0 || !S_ISREG(old.st_mode))) {
    Descriptor stream(own >= 0 ? dup(own) : open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!stream || !stream.write(bytes) || !stream.close()) throw fileError("write", path, errno);
    return true;
  }
  const fs::path destination = behindLinks(path);
  sweepDrafts(destination.parent_path(), true);
  if (fileHolds(destination, bytes)) return false;
  // Renaming would replace a read-only file without complaint.
  if (exists && access(destination.c_str(), W_OK) != 0) throw fileError("write", path, errno);

  Draft draft(destination, bytes);
  if (exists && !succeedTo(old, draft)) throw fileError("write", path, errno);
  draft.commit();
  return true;
}

bool createFile(const fs::path& path, std::string_view bytes) {
  Draft draft(path, bytes);
  if (!Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666))) {
    if (errno == EEXIST) return false;
    throw fileError("write", path, errno);
  }
  draft.commit();
  return true;
}

void appendToFile(const fs::path& path, std::string_view bytes) {
  if (isStream(path)) {
    writeFile(path, bytes);
    return;
  }
  createFolders(path.parent_path());
  if (!appendOpening(path, O_CREAT, bytes)) throw fileError("write", path, errno);
}

void appendToOwnFile(const fs::path& path, std::string_view bytes) {
  createFolders(path.parent_path());
  if (!appendOpening(path, O_CREAT | O_NOFOLLOW, bytes)) throw fileError("write", path, errno);
}

Draft::Draft(fs::path destination, std::string_view bytes) : destination_(std::move(destination)) {
  static std::atomic<unsigned> count = 0;
  const auto create = [&] {
    int number = -1;
    do {
      path_ = destination_;
      path_.replace_filename(std::string(kDraftPrefix) + std::to_string(getpid()) + "-" +
                             std::to_string(count++));
      number = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (number < 0 && errno == EEXIST);
    return number;
  };
  int number = create();
  if (number < 0 && errno == ENOENT) {
    createFolders(destination_.parent_path());
    number = create();
  }
  Descriptor file(number);
  if (!file) throw fileError("write", destination_, errno);
  if (!file.write(bytes) || !file.close()) {
    const int code = errno;
    unlink(path_.c_str());
    throw fileError("write", destination_, code);
  }
}

Draft::~Draft() {
  if (!path_.empty()) unlink(path_.c_str());
}

void Draft::append(std::string_view bytes) {
  if (!appendOpening(path_, 0, bytes)) throw fileError("write", destination_, errno);
}

void Draft::commit() {
  if (rename(path_.c_str(), destination_.c_str()) != 0) {
    throw fileError("write", destination_, errno);
  }
  path_.clear();
}

void removeDrafts(const fs::path& folder) { sweepDrafts(folder, false); }

Descriptor::~Descriptor() {
  const int code = errno;
  if (number_ >= 0) ::close(number_);
  errno = code;
}

bool Descriptor::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(number_, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

bool Descriptor::close() { return ::close(std::exchange(number_, -1)) == 0; }

}  // namespace uisfx
