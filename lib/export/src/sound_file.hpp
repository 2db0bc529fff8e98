#pragma once

#include <sndfile.h>

#include <memory>
#include <string>
#include <string_view>

namespace uisfx::exporting {

/// libsndfile over memory, because on a full disk it cuts real files short without an error.
class SoundFile {
 public:
  /// For reading `bytes`, which must outlive it. `name` is for messages.
  SoundFile(std::string_view bytes, const std::string& name);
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
  std::string_view content() const { return input_.empty() ? output_ : input_; }

  std::string action_;
  std::string_view input_;
  std::string output_;
  sf_count_t position_ = 0;
  SF_INFO info_{};
  std::unique_ptr<SNDFILE, Close> handle_;
};

}  // namespace uisfx::exporting
