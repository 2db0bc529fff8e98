#include <algorithm>
#include <optional>

#include "recordings/excerpt.hpp"

// Levels here are the peaks of blocks of a millisecond.
namespace uisfx::synth {
namespace {

constexpr std::size_t kShortestFloor = 12;

/// The power of the steps between samples, which rumble hardly moves.
double treblePowerOf(const Excerpt& sound) {
  double total = 0;
  for (const auto& channel : sound.channels) {
    for (std::size_t i = 1; i < channel.size(); ++i) {
      const double step = channel[i] - channel[i - 1];
      total += step * step;
    }
  }
  return total;
}

bool isSteady(const Excerpt& sound) {
  const std::size_t third = sound.frames() / 3;
  const Excerpt first = sound.part(0, third);
  return std::ranges::all_of(std::initializer_list<std::size_t>{third, 2 * third}, [&](auto at) {
    const Excerpt later = sound.part(at, third);
    return powersWithin(powerOf(first), powerOf(later), Decibels{9}) &&
           powersWithin(treblePowerOf(first), treblePowerOf(later), Decibels{3});
  });
}

/// Whether it repeats faster than mains hum does, as a quiet note before a loud one would.
bool isPitched(const Excerpt& sound) {
  const std::size_t longestPeriod =
      std::min(toFrames({0.007}, sound.sampleRate), sound.frames() / 2);
  const std::size_t width = std::min(sound.frames() - longestPeriod, 4 * longestPeriod);
  bool turned = false;
  for (std::size_t lag = 1; lag <= longestPeriod; ++lag) {
    const double likeness = correlationOf(sound.part(0, width), sound.part(lag, width));
    turned |= likeness < 0;
    if (turned && likeness > 0.9) return true;
  }
  return false;
}

/// The block at which `levels` rise out of the floor that their first `sampled` show.
std::optional<std::size_t> endOfFloor(std::span<const float> levels, std::size_t sampled,
                                      float peak) {
  std::vector<float> sorted(levels.begin(), levels.begin() + static_cast<std::ptrdiff_t>(sampled));
  std::ranges::sort(sorted);
  const float floor = sorted[sampled * 9 / 10];
  if (floor > peak / 8) return std::nullopt;
  const auto clear = static_cast<std::size_t>(
      std::ranges::find_if(levels, [&](float level) { return level > floor * 2.5F; }) -
      levels.begin());

  // A soft attack began earlier. Five blocks span the gaps between a low tone's crests.
  constexpr std::size_t kSpan = 5;
  std::size_t end = clear;
  const auto meanBefore = [&](std::size_t at) {
    float total = 0;
    for (const float level : levels.subspan(at - kSpan, kSpan)) total += level;
    return total / kSpan;
  };
  while (end >= kSpan && meanBefore(end) > floor * 1.1F) --end;
  // The start of a slow swell looks steady too, but not for longer than it then takes to rise.
  if (end < kShortestFloor || (clear - end) * 2 > end) return std::nullopt;
  return end;
}

}  // namespace

Seconds leadingNoiseOf(const Excerpt& sound) {
  constexpr Seconds kLongestSearch{30};
  constexpr std::size_t kMargin = 2;
  const std::size_t block = std::max(sound.sampleRate / 1000, 1);
  const std::size_t frames = std::min(sound.frames(), toFrames(kLongestSearch, sound.sampleRate));
  const float peak = peakOf(sound.part(0, frames));

  // Recorders often begin with some digital silence.
  std::size_t silence = 0;
  std::vector<float> levels;
  for (std::size_t at = 0; at + block <= frames; at += block) {
    const float level = peakOf(sound.part(at, block));
    if (level > peak / 3) break;
    if (level == 0 && levels.empty()) {
      silence += block;
    } else {
      levels.push_back(level);
    }
  }

  // The floor may give way to a swell or a quiet sound long before the loud part.
  for (std::size_t sampled = levels.size() / 2; sampled * 2 >= kShortestFloor; sampled /= 2) {
    const std::optional<std::size_t> end = endOfFloor(levels, sampled, peak);
    if (!end) continue;
    const Excerpt noise = sound.part(silence, (*end - kMargin) * block);
    const double loudest = peakOf(noise);
    // Mastering trims what is 60 dB down. Noise has no peak at 7 times its mean level.
    if (loudest <= peak / 1000 || loudest * loudest > 49 * powerOf(noise)) continue;
    if (!isSteady(noise) || isPitched(noise)) continue;
    return {static_cast<double>(silence + noise.frames()) / sound.sampleRate};
  }
  return {};
}

}  // namespace uisfx::synth
