#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace uisfx {

/// Files that are of use only together. Unless they are kept, they and the folders made for them
/// are removed again.
class NewFiles {
 public:
  NewFiles() = default;
  ~NewFiles();
  NewFiles(const NewFiles&) = delete;
  NewFiles& operator=(const NewFiles&) = delete;

  /// Throws Error if something else has that name. A file with these very bytes, as a killed run
  /// leaves it, will do.
  void add(const std::filesystem::path& path, std::string_view bytes);
  void keep() { made_.clear(); }

 private:
  std::vector<std::filesystem::path> made_;  ///< A folder comes before what it holds.
};

}  // namespace uisfx
