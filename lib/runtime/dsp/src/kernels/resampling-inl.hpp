// Reading a signal between its frames.

/// The sums of neighbouring lanes: those of `low`, then those of `high`.
HWY_INLINE Floats sumsOfPairs(Floats low, Floats high) {
#if HWY_TARGET == HWY_SCALAR
  return hn::Add(low, high);
#else
  const Lanes d;
  return hn::Add(hn::ConcatEven(d, high, low), hn::ConcatOdd(d, high, low));
#endif
}

/// The terms of all frames lie end to end, and neighbours are added kRounds times over, so the
/// order of a frame's sum does not depend on the number of lanes. Gives vector `index` of that.
template <int kRounds, class Terms>
HWY_INLINE void foldTerms(const Terms& terms, std::size_t index, Floats& left, Floats& right) {
  if constexpr (kRounds == 0) {
    terms(index * hn::Lanes(Lanes()), left, right);
  } else {
    Floats nextLeft = left, nextRight = right;
    foldTerms<kRounds - 1>(terms, 2 * index, left, right);
    foldTerms<kRounds - 1>(terms, 2 * index + 1, nextLeft, nextRight);
    left = sumsOfPairs(left, nextLeft);
    right = sumsOfPairs(right, nextRight);
  }
}

/// kTaps is 0 for any number of taps.
template <bool kStereo, std::size_t kTaps>
HWY_NOINLINE void readBetweenWith(std::array<float*, 2> out, std::array<const float*, 2> in,
                                  std::span<const std::uint32_t> places, const SincTable& table) {
  constexpr int kBlendBits = kFractionBits - SincTable::kRowBits;
  const Lanes d;
  const hn::RebindToUnsigned<Lanes> whole;
  const std::size_t taps = kTaps == 0 ? table.taps : kTaps;
  const float* const rows = table.rows;

  // A whole run is split first, so that no load waits for the store just before it.
  constexpr std::size_t kRun = 8 * kWidestVector;
  alignas(64) std::array<float, kRun> blends;
  for (std::size_t start = 0; start < places.size(); start += kRun) {
    const std::uint32_t* const run = &places[start];
    const std::size_t count = std::min(kRun, places.size() - start);
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
      const auto rest = hn::And(hn::LoadU(whole, run + i), hn::Set(whole, (1U << kBlendBits) - 1));
      const auto blend = hn::ConvertTo(d, hn::BitCast(hn::RebindToSigned<Lanes>(), rest));
      hn::Store(hn::Mul(blend, hn::Set(d, 1.0F / (1 << kBlendBits))), d, &blends[i]);
    }
    for (std::size_t i = 0; i < count; i += kWidestVector) {
      const auto terms = [&](std::size_t term, Floats & left, Floats & right) HWY_ATTR
          __attribute__((always_inline)) {
        const std::size_t frame = i + term / kWidestVector;
        const std::size_t lane = term % kWidestVector;
        const std::size_t first = (run[frame] >> kFractionBits) + lane;
        const float* row =
            rows + (run[frame] >> kBlendBits) % (1U << SincTable::kRowBits) * 2 * taps + lane;
        const auto blend = hn::Set(d, blends[frame]);
        const auto weights = [&](std::size_t tap) HWY_ATTR {
          return timesPlus(hn::Load(d, row + taps + tap), blend, hn::Load(d, row + tap));
        };
        left = hn::Mul(hn::LoadU(d, in[0] + first), weights(0));
        if (kStereo) right = hn::Mul(hn::LoadU(d, in[1] + first), weights(0));
        for (std::size_t tap = kWidestVector; tap < taps; tap += kWidestVector) {
          left = timesPlus(hn::LoadU(d, in[0] + first + tap), weights(tap), left);
          if (kStereo) right = timesPlus(hn::LoadU(d, in[1] + first + tap), weights(tap), right);
        }
      };
      for (std::size_t part = 0; part * hn::Lanes(d) < kWidestVector; ++part) {
        Floats left = hn::Zero(d), right = hn::Zero(d);
        foldTerms<std::countr_zero(kWidestVector)>(terms, part, left, right);
        hn::StoreU(left, d, out[0] + start + i + part * hn::Lanes(d));
        if (kStereo) hn::StoreU(right, d, out[1] + start + i + part * hn::Lanes(d));
      }
    }
  }
}

void readBetween(std::array<float*, 2> out, std::array<const float*, 2> in,
                 std::span<const std::uint32_t> places, const SincTable& table) {
  const bool stereo = in[1] != nullptr;
#ifdef __OPTIMIZE_SIZE__
  readBetweenWith<false, 0>(out, in, places, table);
  if (stereo) readBetweenWith<false, 0>({out[1]}, {in[1]}, places, table);
#else
  constexpr std::size_t kUsualTaps = 32;
  if (table.taps == kUsualTaps) {
    if (stereo) return readBetweenWith<true, kUsualTaps>(out, in, places, table);
    return readBetweenWith<false, kUsualTaps>(out, in, places, table);
  }
  if (stereo) return readBetweenWith<true, 0>(out, in, places, table);
  return readBetweenWith<false, 0>(out, in, places, table);
#endif
}
