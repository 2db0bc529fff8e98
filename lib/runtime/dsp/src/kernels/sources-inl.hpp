// Oscillators and noise.

/// The turns made by a multiple of the pitch, a quarter behind so that cosine() gives their sine.
class Phase {
 public:
  explicit Phase(double ratio)
      : fixedRatio_(static_cast<std::uint64_t>(ratio * 0x1p32)),
        ratio_(static_cast<float>(ratio)) {}

  HWY_INLINE Floats at(const PitchBlock& block, Floats frames) const {
    const Lanes d;
    // The product overflows by whole turns only.
    const std::uint64_t fraction = block.turns * fixedRatio_ - (std::uint64_t{1} << 62);
    const float start = static_cast<float>(static_cast<std::int32_t>(fraction >> 32)) * 0x1p-32F;
    const auto step =
        timesPlus(hn::Set(d, block.curve * ratio_), frames, hn::Set(d, block.step * ratio_));
    return timesPlus(step, frames, hn::Set(d, start));
  }

 private:
  std::uint64_t fixedRatio_;
  float ratio_;
};

/// 1 for a component well under `highest`, falling to 0 over the last twelfth.
HWY_INLINE float bandLimit(float step, float highest) {
  return step * 12 < highest * 11 ? 1 : std::max(0.0F, 12 * (highest - step) / highest);
}

void addPartial(float* out, Kernels::Pitch pitch, const SinePartial& partial) {
  const Lanes d;
  const Phase phase(partial.ratio);
  const auto ratio = static_cast<float>(partial.ratio);
  const Falling falling(partial.fall);
  double amplitude = partial.amplitude;
  for (const PitchBlock& block : pitch) {
    const auto gain =
        hn::Set(d, static_cast<float>(amplitude) * bandLimit(block.fastest * ratio, kHighestStep));
#pragma GCC unroll 2
    for (std::size_t i = 0; i < kBlock; i += hn::Lanes(d)) {
      const auto wave = cosine(phase.at(block, hn::LoadU(d, &kCounting[i])));
      const auto level = hn::Mul(gain, hn::LoadU(d, &falling.withinBlock[i]));
      hn::StoreU(timesPlus(wave, level, hn::LoadU(d, out + i)), d, out + i);
    }
    amplitude *= falling.perBlock;
    if (amplitude < kNegligible) return;
    out += kBlock;
  }
}

// Every block is the first one, turned and shrunk, which costs a fifth of working out its sines.
void addSteadyPartial(Out out, double step, const SinePartial& partial) {
  const Lanes d;
  step *= partial.ratio;
  if (step >= kHighestStep) return;
  const Falling falling(partial.fall);
  alignas(64) std::array<float, kBlock> cosines;
  alignas(64) std::array<float, kBlock> sines;
  for (std::size_t i = 0; i < kBlock; i += hn::Lanes(d)) {
    const auto turns = hn::Mul(hn::LoadU(d, &kCounting[i]), hn::Set(d, static_cast<float>(step)));
    const auto level = hn::LoadU(d, &falling.withinBlock[i]);
    hn::Store(hn::Mul(cosine(turns), level), d, &cosines[i]);
    hn::Store(hn::Mul(cosine(hn::Sub(turns, hn::Set(d, 0.25F))), level), d, &sines[i]);
  }
  const double turnRe = falling.perBlock * maths::cosTurns(step * kBlock);
  const double turnIm = falling.perBlock * maths::sinTurns(step * kBlock);
  double re = partial.amplitude * bandLimit(static_cast<float>(step), kHighestStep);
  double im = 0;
  for (std::size_t at = 0; at < out.size() && std::abs(re) + std::abs(im) > kNegligible;
       at += kBlock) {
#pragma GCC unroll 2
    for (std::size_t i = 0; i < kBlock; i += hn::Lanes(d)) {
      const auto wave =
          timesPlus(hn::Load(d, &sines[i]), hn::Set(d, static_cast<float>(re)),
                    hn::Mul(hn::Load(d, &cosines[i]), hn::Set(d, static_cast<float>(im))));
      hn::StoreU(hn::Add(wave, hn::LoadU(d, &out[at + i])), d, &out[at + i]);
    }
    const double turned = re * turnRe - im * turnIm;
    im = re * turnIm + im * turnRe;
    re = turned;
  }
}

/// (re + i im) = (re + amplitude + i im) * (cos + i sin)
HWY_INLINE void addAndRotate(Floats& re, Floats& im, Floats amplitude, Floats cos, Floats sin) {
  const auto raised = hn::Add(re, amplitude);
  re = hn::Sub(hn::Mul(raised, cos), hn::Mul(im, sin));
  im = hn::Add(hn::Mul(raised, sin), hn::Mul(im, cos));
}

// Horner's rule in e^(i phase) sums exactly the harmonics that fit, so nothing can alias. Two
// vectors go at once, because each step waits for the one before.
void harmonics(float* out, Kernels::Pitch pitch, const HarmonicSeries& series) {
  const Lanes d;
  const std::size_t lanes = hn::Lanes(d);
  const Phase phase(1);
  const auto quarter = hn::Set(d, 0.25F);
  for (const PitchBlock& block : pitch) {
    const auto count = static_cast<int>(
        std::min(static_cast<float>(series.amplitudes.size()), series.highestStep / block.fastest));
    for (std::size_t i = 0; i < kBlock; i += 2 * lanes) {
      const auto turnsA = phase.at(block, hn::LoadU(d, &kCounting[i]));
      const auto turnsB = phase.at(block, hn::LoadU(d, &kCounting[i + lanes]));
      const auto sinA = cosine(turnsA), cosA = cosine(hn::Add(turnsA, quarter));
      const auto sinB = cosine(turnsB), cosB = cosine(hn::Add(turnsB, quarter));
      auto reA = hn::Zero(d), imA = hn::Zero(d), reB = hn::Zero(d), imB = hn::Zero(d);
      for (int k = count; k > 0; --k) {
        const float limit = bandLimit(block.fastest * static_cast<float>(k), series.highestStep);
        const auto amplitude = hn::Set(d, series.amplitudes[k - 1] * limit);
        addAndRotate(reA, imA, amplitude, cosA, sinA);
        addAndRotate(reB, imB, amplitude, cosB, sinB);
      }
      hn::StoreU(series.cosines ? reA : imA, d, out + i);
      hn::StoreU(series.cosines ? reB : imB, d, out + i + lanes);
    }
    out += kBlock;
  }
}

void modulatedSine(float* out, Kernels::Pitch pitch, double ratio, const float* index) {
  const Lanes d;
  const Phase carrier(1);
  const Phase modulator(ratio);
  for (const PitchBlock& block : pitch) {
    const auto gain = hn::Set(d, bandLimit(block.fastest, kHighestStep));
    for (std::size_t i = 0; i < kBlock; i += hn::Lanes(d)) {
      const auto frames = hn::LoadU(d, &kCounting[i]);
      const auto turns = timesPlus(cosine(modulator.at(block, frames)), alongCurve(index, frames),
                                   carrier.at(block, frames));
      hn::StoreU(hn::Mul(cosine(turns), gain), d, out + i);
    }
    ++index;
    out += kBlock;
  }
}

// Each sample is a hash of its frame number, with MurmurHash3's finalising constants.
void noise(Out out, std::uint64_t seed, float amplitude) {
  forEachVector(out.size(), [&](auto d, std::size_t i) HWY_ATTR {
    const hn::RebindToUnsigned<decltype(d)> words;
    const hn::RebindToSigned<decltype(d)> ints;
    auto bits = hn::Add(hn::BitCast(words, hn::ConvertTo(ints, frameNumbers(d, 0))),
                        hn::Set(words, static_cast<std::uint32_t>(seed + i)));
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<16>(bits)), hn::Set(words, 0x85EBCA6BU));
    bits = hn::Add(bits, hn::Set(words, static_cast<std::uint32_t>(seed >> 32)));
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<13>(bits)), hn::Set(words, 0xC2B2AE35U));
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<16>(bits)), hn::Set(words, 0x85EBCA6BU));
    const auto value = hn::ConvertTo(d, hn::ShiftRight<8>(hn::BitCast(ints, bits)));
    hn::StoreU(hn::Mul(value, hn::Set(d, amplitude * 0x1p-23F)), d, &out[i]);
  });
}
