#include <uisfx/platform/files.hpp>
#include <uisfx/platform/new_files.hpp>

namespace uisfx {

NewFiles::~NewFiles() {
  std::error_code ignored;
  for (; !made_.empty(); made_.pop_back()) std::filesystem::remove(made_.back(), ignored);
}

void NewFiles::add(const std::filesystem::path& path, std::string_view bytes) {
  const std::vector<std::filesystem::path> folders = createFolders(path.parent_path());
  made_.insert(made_.end(), folders.rbegin(), folders.rend());
  if (fileHolds(path, bytes)) return;
  if (!createFile(path, bytes))
    throw Error(path.string() + " exists already, and was left as it is");
  made_.push_back(path);
}

}  // namespace uisfx
