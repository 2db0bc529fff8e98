// Reductions of a signal to one number.

/// The highest `size(tag, index)`, which is never negative.
template <class Size>
HWY_INLINE float highestOf(std::size_t count, Size size) {
  const Lanes d;
  const std::size_t lanes = hn::Lanes(d);
  auto highest = hn::Zero(d);
  std::size_t i = 0;
  for (; i + 2 * lanes <= count; i += 2 * lanes) {
    highest = hn::Max(highest, hn::Max(size(d, i), size(d, i + lanes)));
  }
  float result = hn::GetLane(hn::MaxOfLanes(d, highest));
  for (; i < count; ++i) result = std::max(result, hn::GetLane(size(hn::CappedTag<float, 1>(), i)));
  return result;
}

float peak(In in) {
  return highestOf(in.size(),
                   [=](auto d, std::size_t i) HWY_ATTR { return hn::Abs(hn::LoadU(d, &in[i])); });
}

// The outer two points mirror each other, so they are `even + odd` and `even - odd`.
float peakBetween(In in, float samplePeak, const OversamplingTaps& quarter,
                  const OversamplingTaps& half) {
  constexpr std::ptrdiff_t kPairs = std::tuple_size_v<OversamplingTaps> / 2;
  std::array<float, kPairs> evenTaps;
  std::array<float, kPairs> oddTaps;
  for (std::ptrdiff_t k = 0; k < kPairs; ++k) {
    evenTaps[k] = (quarter[kPairs - 1 - k] + quarter[kPairs + k]) / 2;
    oddTaps[k] = (quarter[kPairs - 1 - k] - quarter[kPairs + k]) / 2;
  }
  return highestOf(in.size(), [&](auto d, std::size_t i) HWY_ATTR {
    const auto at = [&](std::ptrdiff_t offset) HWY_ATTR { return hn::LoadU(d, &in[i] + offset); };
    // A wave rises above its frames by less than it bends there.
    const auto bend = hn::Abs(hn::Sub(hn::Add(at(0), at(1)), hn::Add(at(-1), at(2))));
    const auto reach = timesPlus(hn::Max(hn::Abs(at(0)), hn::Abs(at(1))), hn::Set(d, 1.25F), bend);
    const auto promising = hn::Gt(reach, hn::Set(d, samplePeak));
    if (hn::AllFalse(d, promising)) return hn::Zero(d);

    auto middle = hn::Zero(d), even = hn::Zero(d), odd = hn::Zero(d);
#pragma GCC unroll 10
    for (std::ptrdiff_t k = 0; k < kPairs; ++k) {
      const auto both = hn::Add(at(-k), at(k + 1));
      middle = timesPlus(both, hn::Set(d, half[kPairs + k]), middle);
      even = timesPlus(both, hn::Set(d, evenTaps[k]), even);
      odd = timesPlus(hn::Sub(at(-k), at(k + 1)), hn::Set(d, oddTaps[k]), odd);
    }
    const auto highest = hn::Max(hn::Abs(middle), hn::Add(hn::Abs(even), hn::Abs(odd)));
    return hn::IfThenElseZero(promising, highest);
  });
}

/// Adds `term(tag, index)` into 16 running sums, however many lanes there are, then folds them.
template <class Term>
HWY_INLINE float sumInFixedOrder(std::size_t count, Term term) {
  const Lanes d;
  const std::size_t whole = count - count % kWidestVector;
  std::array<float, kWidestVector> sums;
  for (std::size_t lane = 0; lane < kWidestVector; lane += hn::Lanes(d)) {
    auto running = hn::Zero(d);
    for (std::size_t i = lane; i < whole; i += kWidestVector)
      running = hn::Add(running, term(d, i));
    hn::StoreU(running, d, &sums[lane]);
  }
  const hn::CappedTag<float, 4> quarter;
  for (std::size_t lane = 0; lane < 4; lane += hn::Lanes(quarter)) {
    const auto part = [&](std::size_t at) HWY_ATTR { return hn::LoadU(quarter, &sums[lane + at]); };
    hn::StoreU(hn::Add(hn::Add(part(0), part(4)), hn::Add(part(8), part(12))), quarter,
               &sums[lane]);
  }
  float total = (sums[0] + sums[1]) + (sums[2] + sums[3]);
  for (std::size_t i = whole; i < count; ++i) {
    total += hn::GetLane(term(hn::CappedTag<float, 1>(), i));
  }
  return total;
}

float dot(In a, const float* b) {
  return sumInFixedOrder(a.size(), [=](auto d, std::size_t i) HWY_ATTR {
    return hn::Mul(hn::LoadU(d, &a[i]), hn::LoadU(d, b + i));
  });
}

float sum(In in) {
  return sumInFixedOrder(in.size(),
                         [=](auto d, std::size_t i) HWY_ATTR { return hn::LoadU(d, &in[i]); });
}
