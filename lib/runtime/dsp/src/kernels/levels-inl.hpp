// Gains, envelopes and wave shaping: each output frame depends on one input frame.

/// Replaces each vector of `samples` with `shape(tag, vector, index)`.
template <class Shape>
HWY_INLINE void reshape(Out samples, Shape shape) {
  forEachVector(samples.size(), [=](auto d, std::size_t i) HWY_ATTR {
    hn::StoreU(shape(d, hn::LoadU(d, &samples[i]), i), d, &samples[i]);
  });
}

/// An exponential decay, split so that rounding errors cannot build up along it.
struct Falling {
  explicit Falling(double perFrame) {
    for (float& gain : withinBlock) {
      gain = perBlock < kNegligible ? 0 : static_cast<float>(perBlock);
      perBlock *= perFrame;
    }
  }
  std::array<float, kBlock> withinBlock;
  double perBlock = 1;
};

HWY_INLINE Floats alongCurve(const float* point, Floats frames) {
  const Lanes d;
  return timesPlus(hn::Set(d, (point[1] - point[0]) / kBlock), frames, hn::Set(d, point[0]));
}

void addScaled(float* out, In in, float gain) {
  reshape({out, in.size()}, [=](auto d, auto x, std::size_t i) HWY_ATTR {
    return timesPlus(hn::LoadU(d, &in[i]), hn::Set(d, gain), x);
  });
}

void fade(Out samples, float from) {
  if (samples.empty()) return;
  const float step = (1 - 2 * from) / static_cast<float>(samples.size());
  reshape(samples, [=](auto d, auto x, std::size_t i) HWY_ATTR {
    const auto t = timesPlus(frameNumbers(d, i), hn::Set(d, step), hn::Set(d, from));
    return hn::Mul(x, hn::Mul(hn::Mul(t, t), hn::Sub(hn::Set(d, 3.0F), hn::Add(t, t))));
  });
}

void decay(Out samples, double fallPerFrame) {
  const Falling falling(fallPerFrame);
  double gain = 1;
  for (std::size_t at = 0; at < samples.size(); at += kBlock) {
    const auto start = static_cast<float>(gain);
    reshape(samples.subspan(at, std::min(kBlock, samples.size() - at)),
            [&](auto d, auto x, std::size_t i) HWY_ATTR {
              return hn::Mul(x, hn::Mul(hn::Set(d, start), hn::LoadU(d, &falling.withinBlock[i])));
            });
    gain = gain < kNegligible ? 0 : gain * falling.perBlock;
  }
}

void applyCurve(Out samples, const float* points) {
  const Lanes d;
  for (std::size_t i = 0; i < samples.size(); i += hn::Lanes(d)) {
    const auto gain = alongCurve(points + i / kBlock, hn::LoadU(d, &kCounting[i % kBlock]));
    hn::StoreU(hn::Mul(hn::LoadU(d, &samples[i]), gain), d, &samples[i]);
  }
}

// The hump is (t (1 - t))^2, whose mean from 0 to 1 is 1/30.
void addHump(Out samples, float mean) {
  const float step = 1 / static_cast<float>(samples.size());
  reshape(samples, [=](auto d, auto x, std::size_t i) HWY_ATTR {
    const auto t = hn::Mul(frameNumbers(d, i), hn::Set(d, step));
    const auto arch = hn::Mul(t, hn::Sub(hn::Set(d, 1.0F), t));
    return timesPlus(hn::Mul(arch, arch), hn::Set(d, 30 * mean), x);
  });
}

void saturate(Out samples, float before, float after) {
  const float toExponent = -2 * std::numbers::log2e_v<float> * before;
  reshape(samples, [=](auto d, auto x, std::size_t) HWY_ATTR {
    const auto one = hn::Set(d, 1.0F);
    const auto falling =
        powerOfTwo(d, hn::Max(hn::Mul(hn::Abs(x), hn::Set(d, toExponent)), hn::Set(d, -40.0F)));
    const auto size = hn::Div(hn::Sub(one, falling), hn::Add(one, falling));
    return hn::Mul(hn::CopySign(size, x), hn::Set(d, after));
  });
}

void roundToSteps(Out samples, float step) {
  reshape(samples, [=](auto d, auto x, std::size_t) HWY_ATTR {
    return hn::Mul(nearestWhole(d, hn::Mul(x, hn::Set(d, 1 / step))), hn::Set(d, step));
  });
}

void toPcm16(std::uint8_t* out, In left, const float* right, float gain) {
  static_assert(std::endian::native == std::endian::little);
  const auto quantise = [gain](auto d, const float* from) HWY_ATTR {
    const auto scaled = hn::Mul(hn::LoadU(d, from), hn::Set(d, gain));
    const auto held = hn::Min(hn::Max(scaled, hn::Set(d, -32768.0F)), hn::Set(d, 32767.0F));
    return hn::ConvertTo(hn::RebindToSigned<decltype(d)>(), nearestWhole(d, held));
  };
  if (right == nullptr) {
    forEachVector(left.size(), [&](auto d, std::size_t i) HWY_ATTR {
      const hn::Rebind<std::int16_t, decltype(d)> shorts;
      hn::StoreU(hn::DemoteTo(shorts, quantise(d, &left[i])), shorts,
                 reinterpret_cast<std::int16_t*>(out) + i);
    });
    return;
  }
  forEachVector(left.size(), [&](auto d, std::size_t i) HWY_ATTR {
    const hn::RebindToSigned<decltype(d)> pairs;
    const auto low = hn::And(quantise(d, &left[i]), hn::Set(pairs, 0xFFFF));
    hn::StoreU(hn::Or(low, hn::ShiftLeft<16>(quantise(d, right + i))), pairs,
               reinterpret_cast<std::int32_t*>(out) + i);
  });
}
