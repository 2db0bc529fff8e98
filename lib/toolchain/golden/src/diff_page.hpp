#pragma once

#include <uisfx/golden/suite.hpp>

#include <cstddef>
#include <span>
#include <string>

namespace uisfx::golden {

/// One changed sound of the report.
struct Card {
  std::string pack;
  std::string about;
  bool loop = false;
  int sampleRate = 0;
  SoundChange change;
  double distance = 0;
};

/// With players and pictures for the sides that are given.
std::string cardHtml(const Card& card, const Pcm* before, const Pcm* after);

std::string pageHtml(const Verdict& verdict, const std::string& against,
                     std::span<const std::string> cards, std::size_t illustrated);

}  // namespace uisfx::golden
