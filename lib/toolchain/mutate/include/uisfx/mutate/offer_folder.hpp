#pragma once

#include <uisfx/mutate/mutate.hpp>
#include <uisfx/platform/outputs.hpp>

#include <cstddef>
#include <filesystem>
#include <string>

namespace uisfx::mutate {

/// "original" for 0, then "v1" and so on.
std::string labelOf(std::size_t number);

/// An offer to hear and see: a WAV file for each sound, a bank of them all, and a sheet.
class OfferFolder {
 public:
  /// Throws Error if a file there would be lost.
  explicit OfferFolder(std::filesystem::path folder);

  std::filesystem::path sound(std::size_t number) const;
  std::filesystem::path bank() const;
  std::filesystem::path sheet() const;

  /// Also removes the sounds of an earlier offer that had more.
  void write(const Offer& offer, int jobs) const;
  bool holdsAnotherOffer(const Offer& offer) const;

 private:
  std::filesystem::path folder_;
  Outputs outputs_;
};

}  // namespace uisfx::mutate
