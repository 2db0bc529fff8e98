#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/resample.hpp>

#include "support/catch.hpp"
#include "support/signals.hpp"

using namespace uisfx;

namespace {

std::vector<float> converted(double hertz, int from, int to) {
  std::vector<float> out(to / 5);
  const std::vector<double> speeds(dsp::blocksFor(out.size()), static_cast<double>(from) / to);
  REQUIRE(dsp::resample(test::sine(hertz, from / 4, from), speeds, out) == out.size());
  return out;
}

}  // namespace

TEST_CASE("a resampled tone is the same tone, with all else 90 dB down") {
  const auto [from, to] = GENERATE(table<int, int>(
      {{44100, 48000}, {8000, 48000}, {96000, 48000}, {48000, 44100}, {192000, 8000}}));
  const double hertz = std::min(from, to) * GENERATE(0.02, 0.21, 0.43);
  CAPTURE(from, to, hertz);
  auto error = converted(hertz, from, to);
  const auto ideal = test::sine(hertz, error.size(), to);
  for (std::size_t i = 0; i < error.size(); ++i) error[i] -= ideal[i];
  CHECK(test::rmsLevel(test::between(error, 0.02, 0.2, to)) < test::rmsLevel(ideal) - 90);
}

TEST_CASE("what the new rate cannot hold is removed") {
  const auto out = converted(GENERATE(24100.0, 30000.0, 47000.0), 96000, 48000);
  CHECK(test::rmsLevel(test::between(out, 0.02, 0.2)) < -93);
}

TEST_CASE("resampling at speed 1 copies, and stops with its input") {
  const auto in = test::sine(20000, 100);
  std::vector<float> out(128);
  CHECK(dsp::resample(in, std::vector<double>(4, 1), out) == 100);
  CHECK(std::equal(in.begin(), in.end(), out.begin()));
  CHECK(dsp::resample(in, std::vector<double>(4, 2), out) == 50);
}
