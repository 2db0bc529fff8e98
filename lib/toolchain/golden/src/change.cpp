#include <uisfx/golden/change.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace uisfx::golden {
namespace {

double millisecondsOf(const Entry& entry, int sampleRate) {
  return std::round(1000.0 * static_cast<double>(entry.frames) / sampleRate);
}

/// What is 40 dB below the whole sound hardly changes how it is heard.
int octaveShift(const Entry& before, const Entry& after, std::size_t octave) {
  return std::max(after.octaves[octave], -40) - std::max(before.octaves[octave], -40);
}

std::vector<std::string> movesOf(const Entry& before, const Entry& after, int sampleRate) {
  std::vector<std::string> moves;
  const double was = millisecondsOf(before, sampleRate);
  if (const double is = millisecondsOf(after, sampleRate); is != was) {
    moves.push_back(fmt::format("{} ({} to {} ms)", is > was ? "longer" : "shorter", was, is));
  }
  if (const double gain = (after.loudness - before.loudness).value; std::abs(gain) > 0.15) {
    moves.push_back(fmt::format("{} ({:.1f} to {:.1f} LUFS)", gain > 0 ? "louder" : "quieter",
                                before.loudness.value, after.loudness.value));
  } else if (const double rise = (after.truePeak - before.truePeak).value; std::abs(rise) > 0.45) {
    moves.push_back(fmt::format("{} peak ({:.1f} to {:.1f} dBTP)", rise > 0 ? "higher" : "lower",
                                before.truePeak.value, after.truePeak.value));
  }

  std::size_t most = 0;
  for (std::size_t octave = 1; octave < kOctaveCentres.size(); ++octave) {
    if (std::abs(octaveShift(before, after, octave)) > std::abs(octaveShift(before, after, most))) {
      most = octave;
    }
  }
  if (const int rise = after.brightness - before.brightness;
      std::abs(rise) > before.brightness / 100) {
    moves.push_back(fmt::format("{} ({} to {} Hz)", rise > 0 ? "brighter" : "darker",
                                before.brightness, after.brightness));
  } else if (const int shift = octaveShift(before, after, most); std::abs(shift) > 1) {
    moves.push_back(fmt::format("{} dB {} around {} Hz", std::abs(shift),
                                shift > 0 ? "more" : "less", kOctaveCentres[most]));
  }
  if (before.channels != after.channels) {
    moves.emplace_back(after.channels == 1 ? "now mono" : "now stereo");
  }
  return moves;
}

}  // namespace

std::string_view nameOf(ChangeKind kind) {
  if (kind == ChangeKind::Changed) return "changed";
  return kind == ChangeKind::New ? "new" : "vanished";
}

ChangeKind SoundChange::kind() const {
  if (!before) return ChangeKind::New;
  return after ? ChangeKind::Changed : ChangeKind::Vanished;
}

const Entry& SoundChange::entry() const {
  if (after) return *after;
  if (before) return *before;
  throw Error("a change needs a sound");
}

std::vector<SoundChange> compare(std::span<const Entry> before, std::span<const Entry> after) {
  std::vector<SoundChange> changes;
  auto old = before.begin();
  auto now = after.begin();
  while (old != before.end() || now != after.end()) {
    if (now == after.end() || (old != before.end() && comesBefore(*old, *now))) {
      changes.push_back({*old++, std::nullopt});
    } else if (old == before.end() || comesBefore(*now, *old)) {
      changes.push_back({std::nullopt, *now++});
    } else {
      if (old->pcmSha256 != now->pcmSha256 || old->channels != now->channels) {
        changes.push_back({*old, *now});
      }
      ++old;
      ++now;
    }
  }
  return changes;
}

std::string describe(const SoundChange& change, int sampleRate) {
  if (!change.before || !change.after) {
    const Entry& entry = change.entry();
    return fmt::format("{}{} ms, {:.1f} LUFS", change.after ? "" : "was ",
                       millisecondsOf(entry, sampleRate), entry.loudness.value);
  }
  const std::vector<std::string> moves = movesOf(*change.before, *change.after, sampleRate);
  if (moves.empty()) return "other samples, with the same length, loudness and brightness";
  return fmt::format("{}", fmt::join(moves, ", "));
}

double distanceBetween(const Entry& before, const Entry& after) {
  const auto octavesApart = [](double a, double b) {
    return std::abs(std::log2((a + 1) / (b + 1)));
  };
  double distance =
      std::abs((after.loudness - before.loudness).value) +
      12 * octavesApart(after.brightness, before.brightness) +
      6 * octavesApart(static_cast<double>(after.frames), static_cast<double>(before.frames)) +
      std::abs(after.channels - before.channels);
  for (std::size_t octave = 0; octave < kOctaveCentres.size(); ++octave) {
    distance += std::abs(octaveShift(before, after, octave)) / 8.0;
  }
  return distance;
}

}  // namespace uisfx::golden
