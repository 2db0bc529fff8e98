#pragma once

#include <uisfx/core/error.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Everything here is thread-safe and throws an Error that names the file and the cause.
namespace uisfx {

/// "cannot <action> <path>: <what the errno value means>".
Error fileError(std::string_view action, const std::filesystem::path& path, int code);

/// The file's bytes. Throws Error if it cannot be read or is larger than `maxBytes`.
std::string readFile(const std::filesystem::path& path, std::size_t maxBytes);

/// A regular file's first `count` bytes, or all of a shorter one.
std::string readStart(const std::filesystem::path& path, std::size_t count);

/// Whether two paths lead to one file, which need not exist yet.
bool sameFile(const std::filesystem::path& a, const std::filesystem::path& b);

/// Whether writing there replaces nothing: a pipe, a terminal or the process's own output.
bool isStream(const std::filesystem::path& path);

bool isStandardOutput(const std::filesystem::path& path);

/// Throws Error if `path` is a folder or a read-only file.
void requireWritable(const std::filesystem::path& path);

/// Whether `path` is a regular file with exactly these bytes.
bool fileHolds(const std::filesystem::path& path, std::string_view bytes);

/// Returns the ones that were missing.
std::vector<std::filesystem::path> createFolders(const std::filesystem::path& folder);

/// An empty folder for this user alone, whose name starts with `prefix`. The path is canonical.
std::filesystem::path createTemporaryFolder(std::string_view prefix);

/// Leaves anything else alone, and never throws.
void removeFolderIfEmpty(const std::filesystem::path& folder);

/// Does nothing if there is no such file.
void removeFile(const std::filesystem::path& path);

/// Makes `path` hold `bytes`, whole or not at all, creating its folder. An existing file keeps its
/// permissions and the symbolic links to it, and is left untouched if it already holds the bytes.
/// A pipe, a device or the process's own output is written to. Returns whether it wrote.
/// A path that a user chose goes through outputs.hpp instead.
bool writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Whole or not at all. False if something has that name already.
bool createFile(const std::filesystem::path& path, std::string_view bytes);

/// Adds to the file's end, creating it and its folder if need be.
void appendToFile(const std::filesystem::path& path, std::string_view bytes);
/// The same for a file that a tool keeps for itself: throws Error if `path` is a symbolic link.
void appendToOwnFile(const std::filesystem::path& path, std::string_view bytes);

/// A file's next content, written under a hidden name beside it. Removed unless it is committed.
class Draft {
 public:
  /// Creates the folder if need be.
  Draft(std::filesystem::path destination, std::string_view bytes);
  ~Draft();
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  const std::filesystem::path& path() const { return path_; }
  void append(std::string_view bytes);
  /// Takes the destination's place in one step.
  void commit();

 private:
  std::filesystem::path destination_;
  std::filesystem::path path_;
};

/// Removes the drafts that killed processes left. Nobody may be writing to the folder.
void removeDrafts(const std::filesystem::path& folder);

/// Owns a POSIX file descriptor, or -1.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  ~Descriptor();
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

  /// Each returns false, with errno set, on a failure.
  bool write(std::string_view bytes) const;
  bool close();

 private:
  int number_;
};

}  // namespace uisfx
