#pragma once

#include <uisfx/dsp/kernels.hpp>

namespace uisfx::dsp {

inline constexpr auto kCounting = [] {
  std::array<float, kBlock> frames{};
  for (std::size_t i = 0; i < kBlock; ++i) frames[i] = static_cast<float>(i);
  return frames;
}();

}  // namespace uisfx::dsp
