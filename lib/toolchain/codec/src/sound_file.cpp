#include "sound_file.hpp"

#include <uisfx/core/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <mutex>
#include <utility>

#include "header_check.hpp"

namespace uisfx::codec {

SoundFile::SoundFile(AudioBytes& bytes) : action_("decode " + bytes.name()), input_(&bytes) {
  open(SFM_READ);
}

SoundFile::SoundFile(const SF_INFO& info, std::size_t expectedBytes)
    : action_("encode a sound"), info_(info) {
  output_.reserve(expectedBytes);
  open(SFM_WRITE);
}

void SoundFile::open(int mode) {
  static SF_VIRTUAL_IO memory{
      .get_filelen = [](void* self) -> sf_count_t { return static_cast<SoundFile*>(self)->size(); },
      .seek = [](sf_count_t offset, int whence, void* self) -> sf_count_t {
        SoundFile& file = *static_cast<SoundFile*>(self);
        const sf_count_t origin = whence == SEEK_SET   ? 0
                                  : whence == SEEK_CUR ? file.position_
                                                       : file.size();
        if (offset < -origin || offset > SF_COUNT_MAX - origin) return -1;
        return file.position_ = origin + offset;
      },
      .read = [](void* to, sf_count_t count, void* self) -> sf_count_t {
        SoundFile& file = *static_cast<SoundFile*>(self);
        if (count <= 0 || file.position_ >= file.size()) return 0;
        char* bytes = static_cast<char*>(to);
        const auto copied = static_cast<sf_count_t>(
            file.input_ != nullptr ? file.input_->copy(bytes, file.position_, count)
                                   : file.output_.copy(bytes, count, file.position_));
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
  if (handle_ == nullptr && input_ != nullptr) {
    const bool unknown = sf_error(nullptr) == SF_ERR_UNRECOGNISED_FORMAT;
    throw Error(fmt::format("cannot {}: {}; {}", action_,
                            unknown ? "it is not audio in a format that can be read"
                                    : fmt::format("its header is damaged or its encoding is not "
                                                  "supported ({})",
                                                  sf_strerror(nullptr)),
                            kHowToConvert));
  }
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

}  // namespace uisfx::codec
