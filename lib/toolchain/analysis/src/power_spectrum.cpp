#include <uisfx/analysis/power_spectrum.hpp>

#include <kiss_fftr.h>

#include <algorithm>
#include <utility>

namespace uisfx::analysis {

struct PowerSpectrum::Transform {
  std::vector<std::byte> memory;
  kiss_fftr_cfg plan = nullptr;
  std::vector<kiss_fft_cpx> bins;

  explicit Transform(std::size_t size) : bins(size / 2 + 1) {
    std::size_t needed = 0;
    kiss_fftr_alloc(static_cast<int>(size), 0, nullptr, &needed);
    memory.resize(needed);
    plan = kiss_fftr_alloc(static_cast<int>(size), 0, memory.data(), &needed);
  }
};

PowerSpectrum::PowerSpectrum(std::vector<float> window, std::size_t size)
    : transform_(std::make_unique<Transform>(size)),
      window_(std::move(window)),
      frame_(size),
      power_(size / 2 + 1) {}

PowerSpectrum::~PowerSpectrum() = default;

std::span<const float> PowerSpectrum::around(std::span<const float> samples,
                                             std::ptrdiff_t centre) {
  const std::ptrdiff_t start = centre - std::ssize(window_) / 2;
  const std::ptrdiff_t end = std::min(std::ssize(window_), std::ssize(samples) - start);
  std::fill(frame_.begin(), frame_.end(), 0.0F);
  for (std::ptrdiff_t i = std::max<std::ptrdiff_t>(0, -start); i < end; ++i) {
    frame_[i] = window_[i] * samples[start + i];
  }
  kiss_fftr(transform_->plan, frame_.data(), transform_->bins.data());
  std::transform(transform_->bins.begin(), transform_->bins.end(), power_.begin(),
                 [](kiss_fft_cpx bin) { return bin.r * bin.r + bin.i * bin.i; });
  return power_;
}

}  // namespace uisfx::analysis
