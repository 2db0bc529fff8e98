#include "sound_file.hpp"

#include <uisfx/core/error.hpp>

#include <algorithm>
#include <cstdio>
#include <mutex>
#include <utility>

namespace uisfx::exporting {

SoundFile::SoundFile(std::string_view bytes, const std::string& name)
    : action_("decode " + name), input_(bytes) {
  if (bytes.empty()) throw Error("cannot " + action_ + ": the file is empty");
  open(SFM_READ);
}

SoundFile::SoundFile(const SF_INFO& info, std::size_t expectedBytes)
    : action_("encode a sound"), info_(info) {
  output_.reserve(expectedBytes);
  open(SFM_WRITE);
}

void SoundFile::open(int mode) {
  static SF_VIRTUAL_IO memory{
      .get_filelen = [](void* self) -> sf_count_t {
        return std::ssize(static_cast<SoundFile*>(self)->content());
      },
      .seek = [](sf_count_t offset, int whence, void* self) -> sf_count_t {
        SoundFile& file = *static_cast<SoundFile*>(self);
        const sf_count_t origin = whence == SEEK_SET   ? 0
                                  : whence == SEEK_CUR ? file.position_
                                                       : std::ssize(file.content());
        if (offset < -origin || offset > SF_COUNT_MAX - origin) return -1;
        return file.position_ = origin + offset;
      },
      .read = [](void* to, sf_count_t count, void* self) -> sf_count_t {
        SoundFile& file = *static_cast<SoundFile*>(self);
        if (count <= 0 || file.position_ >= std::ssize(file.content())) return 0;
        const auto copied = static_cast<sf_count_t>(
            file.content().copy(static_cast<char*>(to), count, file.position_));
        file.position_ += copied;
        return copied;
      },
      .write = [](const void* from, sf_count_t count, void* self) -> sf_count_t {
        SoundFile& file = *static_cast<SoundFile*>(self);
        if (file.position_ > std::ssize(file.output_)) file.output_.resize(file.position_);
        file.output_.replace(file.position_, count, static_cast<const char*>(from), count);
        file.position_ += count;
        return count;
      },
      .tell = [](void* self) { return static_cast<SoundFile*>(self)->position_; }};

  // The error of a failed open is one global value.
  static std::mutex openMutex;
  const std::scoped_lock lock(openMutex);
  handle_.reset(sf_open_virtual(&memory, mode, &info_, this));
  require(handle_ != nullptr);
}

void SoundFile::require(bool succeeded) const {
  if (!succeeded) throw Error("cannot " + action_ + ": " + sf_strerror(handle_.get()));
}

std::string SoundFile::finish() {
  require(sf_error(get()) == SF_ERR_NO_ERROR);
  if (const int code = sf_close(handle_.release())) {
    throw Error("cannot " + action_ + ": " + sf_error_number(code));
  }
  return std::move(output_);
}

}  // namespace uisfx::exporting
