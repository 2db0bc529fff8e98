#include "growing_draft.hpp"

#include <uisfx/bank/bank.hpp>

#include "ledger.hpp"

#include <fstream>

namespace uisfx::pipeline {
namespace {

std::string sealOfWholeFile(const std::filesystem::path& path) {
  Sealer sealer;
  std::ifstream file(path, std::ios::binary);
  for (std::string line; std::getline(file, line);) sealer.add(line);
  return sealer.finish();
}

}  // namespace

bool isBinaryOutput(const std::filesystem::path& path) {
  return formatOfFile(path) || path.extension() == bank::kExtension;
}

void GrowingDraft::add(std::string_view bytes) {
  // Up to this size, a file that would not change costs no write.
  constexpr std::size_t kMostHeld = 16 << 20;
  hash_.add(bytes);
  size_ += bytes.size();
  if (dryRun_) {
    if (!isBinaryOutput(destination_)) text_.add(bytes);
    return;
  }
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

bool GrowingDraft::finish() {
  checksum_ = hash_.finish().substr(0, kChecksumDigits);
  std::error_code missing;
  const std::size_t size = std::filesystem::file_size(destination_, missing);
  if (missing) return true;
  if (size == size_ && checksumOfFile(destination_) == checksum_) return false;
  return !dryRun_ || isBinaryOutput(destination_) ||
         sealOfWholeFile(destination_) != text_.finish();
}

std::unique_ptr<Draft> GrowingDraft::take() {
  if (!dryRun_) write(held_);
  return std::move(draft_);
}

}  // namespace uisfx::pipeline
