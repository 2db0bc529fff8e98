// Filters and delay networks, all vectorised along time.

template <std::size_t kOrder>
HWY_INLINE void filterRuns(Out samples, const UnrolledFilter& unrolled) {
  constexpr std::size_t kRun = kWidestVector - kOrder;
  const Lanes d;
  alignas(64) const auto columns = unrolled.columns;
  alignas(64) std::array<float, kWidestVector> result{};
  const std::size_t left = samples.size() % kRun;
  const std::size_t whole = samples.size() - left;
  std::array<float, kRun> last{};
  std::copy_n(samples.data() + whole, left, last.data());

  for (std::size_t at = 0, runs = 0; at <= whole; at += kRun) {
    float* const run = at < whole ? &samples[at] : last.data();
    std::array<float, kOrder> state;
#pragma GCC unroll 4
    for (std::size_t k = 0; k < kOrder; ++k) state[k] = result[kRun + k];
    // The next run waits for this one's state, so the check is made only now and then.
    const bool checked = ++runs % 8 == 0;
    for (std::size_t lane = 0; lane < kWidestVector; lane += hn::Lanes(d)) {
      const auto pair = [&](std::size_t column, const float* from) HWY_ATTR {
        return hn::Add(hn::Mul(hn::Load(d, &columns[column][lane]), hn::Set(d, from[0])),
                       hn::Mul(hn::Load(d, &columns[column + 1][lane]), hn::Set(d, from[1])));
      };
      auto total = pair(0, run);
#pragma GCC unroll 8
      for (std::size_t k = 2; k < kRun; k += 2) total = hn::Add(total, pair(k, run + k));
#pragma GCC unroll 2
      for (std::size_t k = 0; k < kOrder; k += 2) total = hn::Add(total, pair(kRun + k, &state[k]));
      hn::Store(checked ? dropNegligible(d, total) : total, d, &result[lane]);
    }
    std::memcpy(run, result.data(), kRun * sizeof(float));
  }
  std::copy_n(last.data(), left, samples.data() + whole);
}

void filter(Out samples, const UnrolledFilter& unrolled) {
  unrolled.order == 2 ? filterRuns<2>(samples, unrolled) : filterRuns<4>(samples, unrolled);
}

void addConvolved(Out out, const float* in, In taps) {
  reshape(out, [=](auto d, auto total, std::size_t i) HWY_ATTR {
    for (std::size_t k = 0; k < taps.size(); ++k) {
      total = timesPlus(hn::LoadU(d, in + i + k), hn::Set(d, taps[k]), total);
    }
    return total;
  });
}

// A Catmull-Rom spline through in[n - 1] to in[n + 2].
void addInterpolated(Out out, const float* in, float offset, float drift, float gain) {
  reshape(out, [=](auto d, auto x, std::size_t i) HWY_ATTR {
    const auto t = timesPlus(frameNumbers(d, i), hn::Set(d, drift), hn::Set(d, offset));
    const auto from = hn::LoadU(d, in + i);
    const auto to = hn::LoadU(d, in + i + 1);
    const auto half = hn::Set(d, 0.5F);
    const auto rise = hn::Sub(to, from);
    const auto leaving = hn::Sub(hn::Mul(half, hn::Sub(to, hn::LoadU(d, in + i - 1))), rise);
    const auto arriving = hn::Sub(hn::Mul(half, hn::Sub(hn::LoadU(d, in + i + 2), from)), rise);
    const auto bulge = hn::Sub(leaving, hn::Mul(t, hn::Add(leaving, arriving)));
    const auto value = timesPlus(timesPlus(hn::Sub(hn::Set(d, 1.0F), t), bulge, rise), t, from);
    return timesPlus(value, hn::Set(d, gain), x);
  });
}

void allpass(Out samples, float* state, std::size_t delay, float gain) {
  const float* past = state - delay;
  reshape(samples, [=](auto d, auto x, std::size_t i) HWY_ATTR {
    const auto delayed = hn::LoadU(d, past + i);
    const auto fed = dropNegligible(d, timesPlus(delayed, hn::Set(d, gain), x));
    hn::StoreU(fed, d, state + i);
    return timesPlus(fed, hn::Set(d, -gain), delayed);
  });
}

/// A 4-point Hadamard transform of `read(0..3)`, handed to `write(0..3, value)`.
template <class Read, class Write>
HWY_INLINE void hadamard(Read read, Write write) {
  const auto a = read(0), b = read(1), c = read(2), e = read(3);
  const auto sumAb = hn::Add(a, b), gapAb = hn::Sub(a, b);
  const auto sumCe = hn::Add(c, e), gapCe = hn::Sub(c, e);
  write(0, hn::Add(sumAb, sumCe));
  write(1, hn::Add(gapAb, gapCe));
  write(2, hn::Sub(sumAb, sumCe));
  write(3, hn::Sub(gapAb, gapCe));
}

void reverberate(float* first, float* second, In in, const FeedbackNetwork& lines) {
  const Lanes d;
  alignas(64) std::array<std::array<float, kWidestVector>, 16> halfMixed;
  for (std::size_t i = 0; i < in.size(); i += hn::Lanes(d)) {
#pragma GCC unroll 4
    for (std::size_t row = 0; row < 16; row += 4) {
      hadamard(
          [&](std::size_t k) HWY_ATTR {
            const FeedbackLine& line = lines[row + k];
            const float* taps = line.read + i;
            return timesPlus(hn::LoadU(d, taps), hn::Set(d, line.older),
                             hn::Mul(hn::LoadU(d, taps + line.spacing), hn::Set(d, line.newer)));
          },
          [&](std::size_t k, Floats x) HWY_ATTR { hn::Store(x, d, halfMixed[row + k].data()); });
    }
    const auto input = hn::LoadU(d, &in[i]);
#pragma GCC unroll 4
    for (std::size_t column = 0; column < 4; ++column) {
      hadamard([&](std::size_t k)
                   HWY_ATTR { return hn::Load(d, halfMixed[4 * k + column].data()); },
               [&](std::size_t k, Floats x) HWY_ATTR {
                 const std::size_t index = 4 * k + column;
                 if (index == 6) hn::StoreU(x, d, first + i);
                 if (index == 11) hn::StoreU(x, d, second + i);
                 const auto fed = timesPlus(input, hn::Set(d, lines[index].input), x);
                 hn::StoreU(dropNegligible(d, fed), d, lines[index].write + i);
               });
    }
  }
}
