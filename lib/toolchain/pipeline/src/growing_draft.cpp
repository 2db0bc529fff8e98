#include "growing_draft.hpp"

#include "seal.hpp"

namespace uisfx::pipeline {

void GrowingDraft::add(std::string_view bytes) {
  // Up to this size, a file that would not change costs no write.
  constexpr std::size_t kMostHeld = 16 << 20;
  hash_.add(bytes);
  size_ += bytes.size();
  if (held_.size() + bytes.size() <= kMostHeld) {
    held_ += bytes;
    return;
  }
  write(held_);
  held_.clear();
  write(bytes);
}

void GrowingDraft::write(std::string_view bytes) {
  if (draft_) {
    draft_->append(bytes);
  } else {
    draft_ = std::make_unique<Draft>(destination_, bytes);
  }
}

std::unique_ptr<Draft> GrowingDraft::finish() {
  checksum_ = hash_.finish().substr(0, kChecksumDigits);
  std::error_code missing;
  if (std::filesystem::file_size(destination_, missing) == size_ &&
      checksumOfFile(destination_) == checksum_) {
    return nullptr;
  }
  write(held_);
  return std::move(draft_);
}

}  // namespace uisfx::pipeline
