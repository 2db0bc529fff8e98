// Included once for each instruction set.

using Tag = hn::CappedTag<float, kBatch>;
using Floats = hn::Vec<Tag>;

/// a + ib, times `turn`, into a pair of entries.
HWY_INLINE void storeTurned(Floats a, Floats b, std::complex<float> turn, Lanes* to,
                            std::size_t lane) {
  const Tag d;
  const Floats c = hn::Set(d, turn.real());
  const Floats s = hn::Set(d, turn.imag());
  hn::Store(hn::Sub(hn::Mul(a, c), hn::Mul(b, s)), d, &to[0].of[lane]);
  hn::Store(hn::Add(hn::Mul(a, s), hn::Mul(b, c)), d, &to[1].of[lane]);
}

HWY_INLINE Floats load(const Lanes& from, std::size_t lane) {
  return hn::Load(Tag(), &from.of[lane]);
}

HWY_INLINE void store(Floats value, Lanes& to, std::size_t lane) {
  hn::Store(value, Tag(), &to.of[lane]);
}

/// The Fourier transform of `count` pairs of a real and an imaginary entry, in place and in
/// bit-reversed order. `count` is twice a power of four. Recursion keeps the later passes in cache.
void transformInPlace(Lanes* z, std::size_t count, const MelTransform& transform) {
  const std::size_t quarter = count / 4;
  const std::size_t step = transform.size / count;
  const std::complex<float>* turns = transform.turns.data();
  for (std::size_t k = 0; k < quarter; ++k) {
    Lanes* a = z + 2 * k;
    Lanes* b = a + 2 * quarter;
    Lanes* c = b + 2 * quarter;
    Lanes* e = c + 2 * quarter;
    for (std::size_t i = 0; i < kBatch; i += hn::Lanes(Tag())) {
      const Floats evenRe = hn::Add(load(a[0], i), load(c[0], i));
      const Floats evenIm = hn::Add(load(a[1], i), load(c[1], i));
      const Floats oddRe = hn::Add(load(b[0], i), load(e[0], i));
      const Floats oddIm = hn::Add(load(b[1], i), load(e[1], i));
      const Floats nearRe = hn::Sub(load(a[0], i), load(c[0], i));
      const Floats nearIm = hn::Sub(load(a[1], i), load(c[1], i));
      const Floats farRe = hn::Sub(load(b[0], i), load(e[0], i));
      const Floats farIm = hn::Sub(load(b[1], i), load(e[1], i));
      store(hn::Add(evenRe, oddRe), a[0], i);
      store(hn::Add(evenIm, oddIm), a[1], i);
      storeTurned(hn::Sub(evenRe, oddRe), hn::Sub(evenIm, oddIm), turns[2 * k * step], b, i);
      storeTurned(hn::Add(nearRe, farIm), hn::Sub(nearIm, farRe), turns[k * step], c, i);
      storeTurned(hn::Sub(nearRe, farIm), hn::Add(nearIm, farRe), turns[3 * k * step], e, i);
    }
  }
  if (quarter > 2) {
    for (std::size_t part = 0; part < 4; ++part) {
      transformInPlace(z + 2 * quarter * part, quarter, transform);
    }
    return;
  }
  for (Lanes* pair = z; pair < z + 2 * count; pair += 4) {
    for (std::size_t part = 0; part < 2; ++part) {
      for (std::size_t i = 0; i < kBatch; i += hn::Lanes(Tag())) {
        const Floats first = load(pair[part], i);
        const Floats second = load(pair[part + 2], i);
        store(hn::Add(first, second), pair[part], i);
        store(hn::Sub(first, second), pair[part + 2], i);
      }
    }
  }
}

// Even and odd samples go in as real and imaginary parts, and their spectra are parted afterwards.
// The spectrum comes out doubled, for which the window is halved.
void analyse(const MelTransform& transform, const float* dealt, Lanes* work, Lanes* spectrum,
             float* cells, std::size_t stride) {
  const Tag d;
  const std::size_t half = transform.size / 2;
  const std::size_t hop = transform.hop;
  for (std::size_t place = 0; place < hop; ++place) {
    for (std::size_t column = 0; column < kHopsAWindow; ++column) {
      const std::size_t n = column * hop + place;
      const Floats weight = hn::Set(d, transform.window[n]);
      for (std::size_t i = 0; i < kBatch; i += hn::Lanes(d)) {
        store(hn::Mul(hn::LoadU(d, dealt + place * kDealtColumns + column + i), weight), work[n],
              i);
      }
    }
  }
  transformInPlace(work, half, transform);
  for (std::size_t k = 0; k < transform.bins; ++k) {
    const Lanes* up = work + 2 * transform.reversed[k];
    const Lanes* down = work + 2 * transform.reversed[(half - k) & (half - 1)];
    Lanes* bin = spectrum + 2 * k;
    for (std::size_t i = 0; i < kBatch; i += hn::Lanes(d)) {
      storeTurned(hn::Add(load(up[1], i), load(down[1], i)),
                  hn::Sub(load(down[0], i), load(up[0], i)), transform.turns[k], bin, i);
      store(hn::Add(load(bin[0], i), hn::Add(load(up[0], i), load(down[0], i))), bin[0], i);
      store(hn::Add(load(bin[1], i), hn::Sub(load(up[1], i), load(down[1], i))), bin[1], i);
    }
  }
  for (const MelBand& band : transform.bands) {
    for (std::size_t i = 0; i < kBatch; i += hn::Lanes(d)) {
      Floats sum = hn::Zero(d);
      const Lanes* bin = spectrum + 2 * band.firstBin;
      for (const float weight : band.weights) {
        const Floats re = load(bin[0], i);
        const Floats im = load(bin[1], i);
        sum = hn::Add(sum, hn::Mul(hn::Add(hn::Mul(re, re), hn::Mul(im, im)), hn::Set(d, weight)));
        bin += 2;
      }
      hn::StoreU(sum, d, cells + i);
    }
    cells += stride;
  }
}

/// Fills `work` with each bin times the derivative by its power, and zeros above the last.
void weighSpectrum(const MelTransform& transform, const float* slopes, std::size_t stride,
                   const Lanes* spectrum, Lanes* work) {
  const Tag d;
  std::memset(work, 0, transform.size * sizeof(Lanes));
  for (const MelBand& band : transform.bands) {
    for (std::size_t i = 0; i < kBatch; i += hn::Lanes(d)) {
      const Floats slope = hn::LoadU(d, slopes + i);
      std::size_t at = 2 * band.firstBin;
      for (const float weight : band.weights) {
        // Every other bin stands for its mirror image too.
        const Floats share = hn::Mul(slope, hn::Set(d, at == 0 ? 4 * weight : 2 * weight));
        for (const std::size_t end = at + 2; at < end; ++at) {
          store(hn::Add(load(work[at], i), hn::Mul(share, load(spectrum[at], i))), work[at], i);
        }
      }
    }
    slopes += stride;
  }
}

// The inverse transform is the forward one between two conjugations.
void backPropagate(const MelTransform& transform, const float* slopes, std::size_t stride,
                   const Lanes* spectrum, Lanes* work, float* dealt) {
  const Tag d;
  const std::size_t half = transform.size / 2;
  weighSpectrum(transform, slopes, stride, spectrum, work);
  for (std::size_t k = 0; k <= half / 2; ++k) {
    std::array<Lanes, 2> nyquist;
    if (k == 0) nyquist = {};
    Lanes* up = work + 2 * k;
    Lanes* down = k == 0 ? nyquist.data() : work + 2 * (half - k);
    for (std::size_t i = 0; i < kBatch; i += hn::Lanes(d)) {
      const Floats sumRe = hn::Add(load(up[0], i), load(down[0], i));
      const Floats sumIm = hn::Sub(load(up[1], i), load(down[1], i));
      storeTurned(hn::Sub(load(up[0], i), load(down[0], i)),
                  hn::Add(load(up[1], i), load(down[1], i)), std::conj(transform.turns[k]), up, i);
      const Floats turnedRe = load(up[0], i);
      const Floats turnedIm = load(up[1], i);
      store(hn::Add(sumRe, turnedIm), down[0], i);
      store(hn::Sub(sumIm, turnedRe), down[1], i);
      store(hn::Sub(sumRe, turnedIm), up[0], i);
      store(hn::Neg(hn::Add(sumIm, turnedRe)), up[1], i);
    }
  }
  transformInPlace(work, half, transform);
  for (std::size_t column = 0; column < kHopsAWindow; ++column) {
    for (std::size_t place = 0; place < transform.hop; ++place) {
      const std::size_t n = column * transform.hop + place;
      const Floats weight = hn::Set(d, n % 2 == 0 ? transform.window[n] : -transform.window[n]);
      const Lanes& sample = work[2 * transform.reversed[n / 2] + n % 2];
      float* to = dealt + place * kDealtColumns + column;
      for (std::size_t i = 0; i < kBatch; i += hn::Lanes(d)) {
        hn::StoreU(hn::Add(hn::LoadU(d, to + i), hn::Mul(load(sample, i), weight)), d, to + i);
      }
    }
  }
}

/// Good to 0.0002 dB: the exponent, and two terms of the series for atanh about the root of two.
HWY_INLINE Floats decibelsOf(Floats power) {
  const Tag d;
  const hn::RebindToSigned<Tag> ints;
  const auto bits = hn::BitCast(ints, power);
  const Floats exponent = hn::ConvertTo(d, hn::ShiftRight<23>(bits));
  const Floats fraction =
      hn::BitCast(d, hn::Or(hn::And(bits, hn::Set(ints, 0x007FFFFF)), hn::Set(ints, 0x3F800000)));
  const Floats root = hn::Set(d, std::numbers::sqrt2_v<float>);
  const Floats x = hn::Div(hn::Sub(fraction, root), hn::Add(fraction, root));
  const Floats series =
      hn::Mul(x, hn::Add(hn::Set(d, 8.6856F), hn::Mul(hn::Mul(x, x), hn::Set(d, 2.95F))));
  return hn::Add(hn::Mul(hn::Sub(exponent, hn::Set(d, 126.5F)), hn::Set(d, 3.0103F)), series);
}

// The absolute difference, with its corner rounded so that it has a derivative.
void compare(const Comparison& job) {
  constexpr float kCorner = 0.5F;
  constexpr float kDecibelsANeper = 4.342945F;
  const Tag d;
  const Floats floor = hn::Set(d, job.floor);
  for (std::size_t i = 0; i < kBatch; i += hn::Lanes(d)) {
    Floats sum = hn::Zero(d);
    for (std::size_t at = i; at < kBands * job.stride; at += job.stride) {
      const Floats added = hn::Mul(hn::LoadU(d, job.added + at), hn::Set(d, job.gain));
      const Floats power =
          hn::Add(hn::Add(hn::LoadU(d, job.power + at), added), hn::LoadU(d, job.standIn + at));
      const Floats heard = hn::Max(power, floor);
      const Floats error = hn::Sub(decibelsOf(heard), hn::LoadU(d, job.wanted + at));
      const Floats size = hn::Sqrt(hn::Add(hn::Mul(error, error), hn::Set(d, kCorner * kCorner)));
      const Floats weight = hn::LoadU(d, job.weight + at);
      sum = hn::Add(sum, hn::Mul(weight, hn::Sub(size, hn::Set(d, kCorner))));
      if (job.slopes == nullptr) continue;
      const Floats slope = hn::Div(hn::Mul(hn::Mul(weight, error), hn::Set(d, kDecibelsANeper)),
                                   hn::Mul(size, heard));
      hn::StoreU(hn::IfThenElseZero(hn::Gt(power, floor), slope), d, job.slopes + at);
    }
    hn::StoreU(sum, d, job.losses + i);
  }
}
