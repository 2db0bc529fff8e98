#include "growing/gaps.hpp"

#include <uisfx/core/elementary.hpp>

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <tuple>
#include <utility>

namespace uisfx::fit {
namespace {

constexpr std::size_t kMiddleScale = 1;

double hopTime(std::size_t scale) { return static_cast<double>(melTransform(scale).hop) / kRate; }

std::size_t columnAt(Seconds time, std::size_t scale, const Grid& grid) {
  return std::min(grid.columns - 1, toFrames({time.value / hopTime(scale)}, 1));
}

std::vector<synth::Filter> filtersFor(Extent bands, Random& random) {
  using synth::FilterType;
  const Hertz low = centreOf(static_cast<double>(bands.begin) - 0.5);
  const Hertz high = centreOf(static_cast<double>(bands.end) - 0.5);
  const double centre = std::sqrt(low.value * high.value);
  const synth::Filter band{.type = FilterType::Bandpass,
                           .cutoff = {centre},
                           .q = std::clamp(centre / (high - low).value, 0.3, 10.0)};
  const synth::Filter lowpass{.type = FilterType::Lowpass, .cutoff = high, .q = 0.8};
  const synth::Filter highpass{.type = FilterType::Highpass, .cutoff = low, .q = 0.8};
  const bool steep = random.below(2) == 0;
  if (bands.begin == 0) return std::vector(steep ? 2 : 1, lowpass);
  if (bands.end == kBands && steep) return {highpass};
  if (!steep) return {band};
  return band.q > 1.2 ? std::vector{band, band} : std::vector{highpass, lowpass};
}

}  // namespace

Gaps::Gaps(Canvas& canvas, const Features& features)
    : canvas_(canvas), features_(features), lacking_(canvas.target().power[kMiddleScale]) {
  constexpr float kSmallest = 1.5;
  const Grid& got = canvas.power()[kMiddleScale];
  const float floor = lacking_.top() * 1e-6F;
  double total = 0;
  totals_.reserve(lacking_.cells.size());
  for (std::size_t band = 0; band < kBands; ++band) {
    for (std::size_t column = 0; column < lacking_.stride; ++column) {
      float& cell = lacking_.at(band, column);
      const float ratio = cell / std::max(got.at(band, column) + cell / 100, floor);
      cell = ratio < kSmallest
                 ? 0
                 : std::log(ratio) * canvas.measure().weightAt(kMiddleScale, band, column);
      totals_.push_back(total += cell);
    }
  }
  canvas.renderer().work += 4 * static_cast<double>(totals_.size());
}

double Gaps::along(const Tone& tone) const {
  const std::size_t first = columnAt(tone.at, kMiddleScale, lacking_);
  const std::size_t last = columnAt(tone.at + tone.length, kMiddleScale, lacking_);
  const std::size_t step = (last - first) / 24 + 1;
  double band = bandOf(tone.frequency);
  double sum = 0;
  for (std::size_t column = first; column <= last; column += step) {
    if (tone.glide.value != 0) {
      const double gone =
          static_cast<double>(column - first) / static_cast<double>(last - first + 1);
      band = bandOf(tone.frequency * maths::toRatio(tone.glide * gone));
    }
    sum += lacking_.at(std::clamp<long>(std::lround(band), 0, kBands - 1), column);
  }
  return sum * static_cast<double>(step);
}

Gaps::Cell Gaps::drawCell(Random& random) const {
  const std::size_t index =
      std::ranges::lower_bound(totals_, random.unit() * totals_.back()) - totals_.begin();
  const double column = static_cast<double>(index % lacking_.stride) + random.between(-0.5, 0.5);
  return {index / lacking_.stride, {std::max(0.0, column) * hopTime(kMiddleScale)}};
}

// Of the onsets before it, a strong and recent one is the likeliest.
Seconds Gaps::startBefore(Seconds time, Random& random) const {
  Seconds start;
  double best = 0;
  for (const Onset& onset : features_.onsets) {
    const double age = (time - onset.at).value;
    if (age < -0.006) break;
    const double claim = std::min(onset.strength, 8.0) / (std::abs(age) + 0.004) *
                         maths::exp2(random.between(-2, 2));
    if (claim > best) std::tie(best, start) = std::pair(claim, onset.at);
  }
  return start;
}

Seconds Gaps::drawOnset(Random& random) const { return startBefore(drawCell(random).time, random); }

Atom Gaps::shapeAround(Seconds time, Extent bands, std::size_t scale, Random& random) const {
  const Grid& wanted = canvas_.target().power[scale];
  const Grid& got = canvas_.power()[scale];
  const double hop = hopTime(scale);
  // The level of what is lacking, as a mean of decibels over `reach` columns either way.
  const auto levelAt = [&](std::size_t centre, std::size_t reach) {
    const Extent columns{centre - std::min(centre, reach),
                         std::min(wanted.columns, centre + reach + 1)};
    double level = 0;
    for (std::size_t column = columns.begin; column < columns.end; ++column) {
      double power = 0;
      for (std::size_t band = bands.begin; band < bands.end; ++band) {
        power +=
            std::max(wanted.at(band, column) - got.at(band, column), wanted.at(band, column) / 8);
      }
      level += decibelsOfPower(power);
    }
    return level / static_cast<double>(columns.size());
  };

  const bool unprompted = random.below(4) == 0;
  const Seconds start =
      unprompted ? Seconds{std::max(0.0, time.value - 0.002 * maths::exp2(random.between(0, 5)))}
                 : startBefore(time, random);
  const std::size_t first = columnAt(start, scale, wanted);
  const std::size_t drawn = std::max(first, columnAt(time, scale, wanted));
  const std::size_t reach = std::min<std::size_t>((drawn - first) / 10, 4);
  std::size_t peak = first;
  double top = -300;
  for (std::size_t column = first; column <= std::min(drawn + 2, wanted.columns - 1);
       column += reach + 1) {
    const double level = levelAt(column, reach);
    // A later top must be clearly higher, or chance would give every noise a slow attack.
    if (level > top + 2) std::tie(top, peak) = std::pair(level, column);
  }

  // The decay runs through the drawn cell, or through the first that is well under the top.
  std::size_t end = peak + 1;
  const double drop = random.between(10, 35);
  while (end < wanted.columns - 1 && levelAt(end, reach) > top - drop) end += 1 + (end - peak) / 6;
  if (drawn > peak + 4 && random.below(2) == 0) end = drawn;
  end = std::min(end, wanted.columns - 1);
  const double fallen = std::max(top - levelAt(end, reach), 4.0);
  const double falling =
      std::max(0.3, static_cast<double>(end) - static_cast<double>(peak) - 1) * hop;

  Atom atom{.note = {.at = start}};
  atom.layer.envelope.attack = {std::max(0.0003, (static_cast<double>(peak - first) - 1) * hop)};
  atom.layer.envelope.decay =
      Seconds{std::min(falling * kRange.value / fallen, canvas_.target().length.value * 3)};
  // What would ring on past the end of the recording must be stopped there.
  const Seconds left = canvas_.target().length - start;
  if (*atom.layer.envelope.decay > left * 2 && random.below(2) == 0) {
    atom.layer.envelope.release = Seconds{0.004};
    atom.note.length = {std::max(left.value - 0.004, 0.001)};
  }
  return atom;
}

Atom Gaps::drawNoise(Random& random) const {
  const Cell cell = drawCell(random);
  const auto reach = static_cast<std::size_t>(maths::exp2(random.between(0.5, 5.3)));
  const Extent bands{cell.band - std::min(cell.band, reach), std::min(kBands, cell.band + reach)};
  Atom atom = shapeAround(cell.time, bands, reach < 3 ? 1 : 0, random);
  const bool pink = reach > 10 && random.below(2) == 0;
  atom.layer.source = synth::Noise{pink ? synth::NoiseColor::Pink : synth::NoiseColor::White};
  atom.layer.filters = filtersFor(bands, random);
  return atom;
}

// The frequency within the cell's band at which a sine that dies in `life` matches best.
Hertz Gaps::peakNear(const Cell& cell, Seconds start, Seconds life) const {
  constexpr int kTries = 12;
  constexpr std::size_t kLongest = 2048;
  const std::span<const float> all = canvas_.target().samples;
  const auto samples = all.subspan(std::min(toFrames(start, kRate), all.size() - 1));
  const std::size_t count = std::min({samples.size(), toFrames(life * 0.5, kRate) + 16, kLongest});
  std::array<std::complex<float>, kTries> turns;
  std::array<std::complex<float>, kTries> sums{};
  const auto triedAt = [&](std::ptrdiff_t i) {
    return centreOf(static_cast<double>(cell.band) + (static_cast<double>(i) + 0.5) / kTries * 1.6 -
                    0.8);
  };
  for (int i = 0; i < kTries; ++i) {
    turns[i] = std::polar(std::exp(-3.0 / static_cast<double>(count)),
                          2 * std::numbers::pi * triedAt(i).value / kRate);
  }
  for (std::size_t frame = count; frame-- > 0;) {
    for (int i = 0; i < kTries; ++i) sums[i] = sums[i] * turns[i] + samples[frame];
  }
  const auto power = [](std::complex<float> sum) { return std::norm(sum); };
  return triedAt(std::ranges::max_element(sums, {}, power) - sums.begin());
}

Atom Gaps::drawMode(Random& random) const {
  const Cell cell = drawCell(random);
  Atom atom = shapeAround(cell.time, {cell.band, cell.band + 1}, random.below(2), random);
  const std::optional<Seconds> decay = std::exchange(atom.layer.envelope.decay, {});
  atom.layer.source = synth::Additive{{{.decay = decay}}};
  atom.note.pitch = peakNear(cell, atom.note.at, decay.value_or(Seconds{}));
  return atom;
}

}  // namespace uisfx::fit
