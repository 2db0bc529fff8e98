#pragma once

#include <sndfile.h>

#include <memory>
#include <string>

#include "audio_bytes.hpp"

namespace uisfx::codec {

/// libsndfile, writing to memory because on a full disk it cuts real files short without an error.
class SoundFile {
 public:
  /// For reading `bytes`, which must outlive it.
  explicit SoundFile(AudioBytes& bytes);
  /// For writing a file of about `expectedBytes`.
  SoundFile(const SF_INFO& info, std::size_t expectedBytes);
  SoundFile(const SoundFile&) = delete;
  SoundFile& operator=(const SoundFile&) = delete;

  SNDFILE* get() const { return handle_.get(); }
  const SF_INFO& info() const { return info_; }

  /// Throws libsndfile's error unless `succeeded`.
  void require(bool succeeded) const;
  /// Closes a file that was being written and gives its bytes.
  std::string finish();

 private:
  struct Close {
    void operator()(SNDFILE* file) const { sf_close(file); }
  };

  void open(int mode);
  sf_count_t size() const {
    return static_cast<sf_count_t>(input_ != nullptr ? input_->size() : output_.size());
  }

  std::string action_;
  AudioBytes* input_ = nullptr;
  std::string output_;
  sf_count_t position_ = 0;
  SF_INFO info_{};
  std::unique_ptr<SNDFILE, Close> handle_;
};

}  // namespace uisfx::codec
