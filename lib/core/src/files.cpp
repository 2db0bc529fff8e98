#include <uisfx/core/error.hpp>
#include <uisfx/core/files.hpp>

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace uisfx {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

Error fileError(const std::string& action, const std::filesystem::path& path, int code) {
  return Error("cannot " + action + " " + path.string() + ": " +
               std::generic_category().message(code));
}

}  // namespace

std::string readFile(const std::filesystem::path& path, std::size_t maxBytes) {
  const std::unique_ptr<std::FILE, CloseFile> file(std::fopen(path.c_str(), "rb"));
  if (!file) throw fileError("read", path, errno);
  std::string bytes;
  std::array<char, 65536> chunk;
  while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
    bytes.append(chunk.data(), count);
    if (bytes.size() > maxBytes) {
      throw Error(path.string() + " is larger than the limit of " + std::to_string(maxBytes >> 20) +
                  " MiB");
    }
  }
  if (std::ferror(file.get()) != 0) throw fileError("read", path, errno);
  return bytes;
}

bool writeFile(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code problem;
  if (std::filesystem::file_size(path, problem) == bytes.size() &&
      readFile(path, bytes.size()) == bytes) {
    return false;
  }
  std::filesystem::create_directories(std::filesystem::absolute(path).parent_path(), problem);
  if (problem) throw fileError("create", path.parent_path(), problem.value());

  const std::filesystem::path draft =
      path.parent_path() / ("." + path.filename().string() + "." + std::to_string(getpid()));
  std::FILE* file = std::fopen(draft.c_str(), "wb");
  if (file == nullptr) throw fileError("write", path, errno);
  const bool whole = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  if (std::fclose(file) == 0 && whole && std::rename(draft.c_str(), path.c_str()) == 0) return true;
  const int code = errno;
  std::remove(draft.c_str());
  throw fileError("write", path, code);
}

}  // namespace uisfx
