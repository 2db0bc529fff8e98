#include <uisfx/core/random.hpp>
#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/svf.hpp>

#include <complex>
#include <functional>

#include "support/catch.hpp"
#include "support/signals.hpp"

using namespace uisfx;
using dsp::Svf;

namespace {

double responseAt(std::span<const Svf> filters, double hertz, int rate) {
  auto signal = test::sine(hertz, rate / 2 + 5, rate);
  dsp::applyFilters(filters, signal);
  return test::levelAt(test::between(signal, 0.3, 0.5, rate), hertz, rate);
}

}  // namespace

TEST_CASE("each filter has the response of its analogue prototype") {
  using S = std::complex<double>;
  const int rate = GENERATE(8000, 48000);
  const Hertz cutoff{900};
  const double q = 2;
  const double a = std::pow(10, 9.0 / 40);
  const double shelf = std::sqrt(a) / q;
  const std::vector<std::pair<Svf, std::function<S(S)>>> cases{
      {Svf::lowpass(cutoff, q, rate), [&](S s) { return 1.0 / (s * s + s / q + 1.0); }},
      {Svf::highpass(cutoff, q, rate), [&](S s) { return s * s / (s * s + s / q + 1.0); }},
      {Svf::bandpass(cutoff, q, rate), [&](S s) { return s / q / (s * s + s / q + 1.0); }},
      {Svf::peak(cutoff, q, {9}, rate),
       [&](S s) { return (s * s + s * a / q + 1.0) / (s * s + s / a / q + 1.0); }},
      {Svf::lowShelf(cutoff, q, {9}, rate),
       [&](S s) { return a * (s * s + shelf * s + a) / (a * s * s + shelf * s + 1.0); }},
      {Svf::highShelf(cutoff, q, {9}, rate),
       [&](S s) { return a * (a * s * s + shelf * s + 1.0) / (s * s + shelf * s + a); }}};
  const auto warp = [&](double hertz) { return std::tan(std::numbers::pi * hertz / rate); };
  for (const auto& [filter, prototype] : cases) {
    for (const double hertz : {100.0, 700.0, 900.0, 3000.0}) {
      const double expected = test::decibels(std::abs(prototype({0, warp(hertz) / warp(900)})));
      CHECK_THAT(responseAt({&filter, 1}, hertz, rate), WithinAbs(expected, 0.01));
    }
  }
}

TEST_CASE("filters in series multiply, even far below the sample rate") {
  const std::vector<Svf> three(3, Svf::highpass({40}, std::sqrt(0.5), 192000));
  CHECK_THAT(responseAt(three, 40, 192000), WithinAbs(-9.03, 0.02));
}

TEST_CASE("a filter's tail ends in exact zeros") {
  std::vector<float> impulse(48000);
  impulse[0] = 1;
  dsp::applyFilters({{Svf::lowpass({500}, 1, 48000)}}, impulse);
  CHECK(test::peakOf(test::between(impulse, 0.5, 1)) == 0);
  CHECK(std::ranges::none_of(impulse, [](float x) { return std::fpclassify(x) == FP_SUBNORMAL; }));
}

TEST_CASE("a swept filter at rest matches a still one") {
  const Svf filter = Svf::bandpass({1200}, 5, 48000);
  auto still = test::sine(1000, 100 * dsp::kBlock);
  auto swept = still;
  dsp::applyFilters({&filter, 1}, still);
  dsp::applySweptFilter(filter, std::vector<Hertz>(101, {1200}), 48000, swept);
  for (std::size_t i = 0; i < still.size(); ++i) REQUIRE_THAT(swept[i], WithinAbs(still[i], 1e-5));
}

TEST_CASE("a resonant filter stays bounded while its cutoff jumps about") {
  Random random(7);
  std::vector<Hertz> cutoffs(3001);
  for (Hertz& cutoff : cutoffs) cutoff = {20 * std::exp2(random.between(0, 11))};
  auto signal = test::sine(440, 3000 * dsp::kBlock);
  dsp::applySweptFilter(Svf::lowpass({1000}, 40, 48000), cutoffs, 48000, signal);
  CHECK(test::peakOf(signal) < 40);
}
