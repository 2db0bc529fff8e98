#pragma once

#include <uisfx/codec/sha256.hpp>
#include <uisfx/platform/files.hpp>

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace uisfx::pipeline {

/// A file's next content, which comes in pieces and may be too large to hold in memory.
class GrowingDraft {
 public:
  explicit GrowingDraft(std::filesystem::path destination) : destination_(std::move(destination)) {}

  void add(std::string_view bytes);
  /// Null if the destination holds these bytes already.
  std::unique_ptr<Draft> finish();

  std::size_t size() const { return size_; }
  /// After finish().
  const std::string& checksum() const { return checksum_; }

 private:
  void write(std::string_view bytes);

  std::filesystem::path destination_;
  std::string held_;
  std::unique_ptr<Draft> draft_;
  codec::Sha256 hash_;
  std::size_t size_ = 0;
  std::string checksum_;
};

}  // namespace uisfx::pipeline
