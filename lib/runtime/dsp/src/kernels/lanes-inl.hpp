// Included once for each instruction set, like every file in this folder.

using Lanes = hn::CappedTag<float, kWidestVector>;
using Floats = hn::Vec<Lanes>;
using In = Kernels::In;
using Out = Kernels::Out;

/// Calls `work(tag, index)` for whole vectors, then for each frame that is left.
template <class Work>
HWY_INLINE void forEachVector(std::size_t count, Work work) {
  const Lanes d;
  std::size_t i = 0;
  for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d)) work(d, i);
  for (; i < count; ++i) work(hn::CappedTag<float, 1>(), i);
}

/// The frame numbers from `first` on, one a lane.
template <class D>
HWY_INLINE hn::Vec<D> frameNumbers(D d, std::size_t first) {
  return hn::Add(hn::LoadU(d, kCounting.data()),
                 hn::Set(d, static_cast<float>(static_cast<std::int32_t>(first))));
}

/// a * b + c with two roundings, unlike MulAdd, which fuses them on some machines only.
template <class V>
HWY_INLINE V timesPlus(V a, V b, V c) {
  return hn::Add(hn::Mul(a, b), c);
}

/// For |x| < 2^22: adding 1.5 * 2^23 leaves no room for a fraction.
template <class D>
HWY_INLINE hn::Vec<D> nearestWhole(D d, hn::Vec<D> x) {
  const auto shift = hn::Set(d, 0x1.8p23F);
  return hn::Sub(hn::Add(x, shift), shift);
}

template <class D>
HWY_INLINE hn::Vec<D> dropNegligible(D d, hn::Vec<D> x) {
  return hn::IfThenZeroElse(hn::Lt(hn::Abs(x), hn::Set(d, kNegligible)), x);
}

/// The first six terms of a power series, in pairs, so that few steps wait for each other.
template <class D, class Series>
HWY_INLINE hn::Vec<D> evaluate(D d, const Series& series, hn::Vec<D> x) {
  const auto pair = [&](std::size_t i) HWY_ATTR {
    return timesPlus(hn::Set(d, static_cast<float>(series[i + 1])), x,
                     hn::Set(d, static_cast<float>(series[i])));
  };
  const auto square = hn::Mul(x, x);
  return timesPlus(timesPlus(pair(4), square, pair(2)), square, pair(0));
}

/// Good to 2e-7.
HWY_INLINE Floats cosine(Floats turns) {
  const Lanes d;
  const auto x = hn::Sub(hn::Set(d, 0.25F), hn::Abs(hn::Sub(turns, nearestWhole(d, turns))));
  return hn::Mul(x, evaluate(d, maths::kSineSeries, hn::Mul(x, x)));
}

/// For |x| < 126. Good to 4e-6.
template <class D>
HWY_INLINE hn::Vec<D> powerOfTwo(D d, hn::Vec<D> x) {
  const hn::RebindToSigned<D> ints;
  const auto whole = nearestWhole(d, x);
  const auto exponent = hn::ShiftLeft<23>(hn::Add(hn::ConvertTo(ints, whole), hn::Set(ints, 127)));
  return hn::Mul(evaluate(d, maths::kExp2Series, hn::Sub(x, whole)), hn::BitCast(d, exponent));
}
