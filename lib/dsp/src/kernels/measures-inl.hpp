// Reductions of a signal to one number.

float peak(In in) {
  const Lanes d;
  auto highest = hn::Zero(d);
  std::size_t i = 0;
  for (; i + hn::Lanes(d) <= in.size(); i += hn::Lanes(d)) {
    highest = hn::Max(highest, hn::Abs(hn::LoadU(d, &in[i])));
  }
  float result = hn::GetLane(hn::MaxOfLanes(d, highest));
  for (; i < in.size(); ++i) result = std::max(result, std::abs(in[i]));
  return result;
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
