#pragma once

#include <uisfx/codec/sha256.hpp>
#include <uisfx/platform/files.hpp>

#include "seal.hpp"

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace uisfx::pipeline {

/// A sound or a bank, as against a text, which has a seal.
bool isBinaryOutput(const std::filesystem::path& path);

/// A file's next content, which comes in pieces and may be too large to hold in memory.
class GrowingDraft {
 public:
  /// A `dryRun` only compares.
  GrowingDraft(std::filesystem::path destination, bool dryRun)
      : destination_(std::move(destination)), dryRun_(dryRun) {}

  void add(std::string_view bytes);
  /// Whether the destination needs this content. In a dry run, a text that differs only in its
  /// layout does not, since a checkout may have changed its line endings.
  bool finish();
  /// If it does. Null in a dry run.
  std::unique_ptr<Draft> take();

  std::size_t size() const { return size_; }
  /// After finish().
  const std::string& checksum() const { return checksum_; }

 private:
  void write(std::string_view bytes);

  std::filesystem::path destination_;
  bool dryRun_;
  Sealer text_;
  std::string held_;
  std::unique_ptr<Draft> draft_;
  codec::Sha256 hash_;
  std::size_t size_ = 0;
  std::string checksum_;
};

}  // namespace uisfx::pipeline
