#pragma once

#include <filesystem>
#include <string>

namespace uisfx::test {

std::filesystem::path sourceDir();
std::filesystem::path binaryDir();

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

/// An empty folder that is removed afterwards, where tests act as a user would.
class Sandbox {
 public:
  Sandbox();
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path write(const std::string& name, const std::string& text) const;
  std::string read(const std::string& name) const;
  bool exists(const std::string& name) const { return std::filesystem::exists(path_ / name); }

  /// Runs a bash script here, with the tools on PATH and the checkout in $SOURCE.
  Finished run(const std::string& script) const;

 private:
  std::filesystem::path path_;
};

}  // namespace uisfx::test
