#include "travel.hpp"

#include <uisfx/dsp/varispeed.hpp>

#include <algorithm>
#include <cmath>

namespace uisfx::engine {
namespace {

/// The frames in which a glide leaves its first filter, and settles on its last.
constexpr double kFilterChange = 256;

double filterFor(double step) { return dsp::filterForSpeed(step / kWholeFrame); }

}  // namespace

std::uint64_t Travel::at(Frame age) const {
  const Frame elapsed = std::max(age - step.start, Frame{0});
  const Frame gliding = std::min(elapsed, step.length);
  const std::uint64_t after = place + static_cast<std::uint64_t>(elapsed - gliding) * lastStep();
  if (gliding == 0) return after;
  const double mean = (step.from + step.at(step.start + gliding)) / 2;
  return after + static_cast<std::uint64_t>(mean * static_cast<double>(gliding));
}

Frame Travel::ageAt(std::uint64_t distance) const {
  Frame early = step.start;
  Frame late = step.start + step.length;
  if (const std::uint64_t glided = at(late); glided <= distance) {
    return late + static_cast<Frame>((distance - glided + lastStep() - 1) / lastStep());
  }
  while (early < late) {
    const Frame middle = early + (late - early) / 2;
    if (at(middle) >= distance) {
      late = middle;
    } else {
      early = middle + 1;
    }
  }
  return late;
}

// A glide stays one filter on the safe side, so that both halves of the blend keep aliases out.
double Travel::filterAt(Frame age) const {
  if (step.settled(age)) return static_cast<double>(filterTo);
  const auto length = static_cast<double>(step.length);
  const auto elapsed = static_cast<double>(std::max(age - step.start, Frame{0}));
  const double change = std::min(kFilterChange, length / 2);
  const double early = std::max(0.0, 1 - elapsed / change);
  const double late = std::max(0.0, 1 - (length - elapsed) / change);
  const double filter = filterFor(step.at(age)) + 1 +
                        early * (filterFrom - filterFor(step.from) - 1) +
                        late * (static_cast<double>(filterTo) - filterFor(step.to) - 1);
  return std::clamp(filter, 0.0, double{dsp::kSpeedFilters - 1});
}

Travel Travel::toward(double rate, Frame age, Frame frames) const {
  const double target = std::round(rate * kWholeFrame);
  Travel next{step.toward(target, age, frames), at(age), filterAt(age)};
  const bool copies = frames == 0 && target == kWholeFrame && next.place % kWholeFrame == 0;
  next.filterTo = copies ? 0 : static_cast<std::size_t>(std::ceil(filterFor(target)));
  return next;
}

}  // namespace uisfx::engine
