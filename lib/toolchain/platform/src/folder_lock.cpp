#include <uisfx/platform/file_watch.hpp>
#include <uisfx/platform/folder_lock.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>

namespace uisfx {

FolderLock::FolderLock(const std::filesystem::path& folder,
                       const std::function<void()>& onWaiting) {
  const std::filesystem::path place = folder / ".";
  // The holder that this one waits for may remove the folder.
  struct stat locked {};
  do {
    for (std::filesystem::path& each : createFolders(folder)) created_.push_back(std::move(each));
    const Descriptor& opened =
        folder_.emplace(open(place.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!opened) throw fileError("open the folder", folder, errno);
    // Some network drives offer no lock, which is no reason to refuse the work.
    if (flock(opened.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      if (onWaiting) onWaiting();
      if (flock(opened.number(), LOCK_EX) != 0) throw fileError("lock", folder, errno);
    }
    if (fstat(opened.number(), &locked) != 0) throw fileError("lock", folder, errno);
  } while (locked.st_ino != stampOf(place).inode);
}

}  // namespace uisfx
