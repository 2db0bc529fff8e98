#include "lint/timing.hpp"

#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/svf.hpp>
#include <uisfx/synth/meters.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <variant>
#include <vector>

namespace uisfx::analysis {
namespace {

std::ptrdiff_t toMilliseconds(Seconds time) { return std::lround(time.value * 1000); }

/// The milliseconds of a plan in which sharp edges are intended.
class SpikyTimes {
 public:
  explicit SpikyTimes(Seconds duration) : marks_(toMilliseconds(duration) + 1) {}

  void mark(Seconds from, Seconds length) {
    const auto clip = [&](Seconds time) {
      return marks_.begin() + std::min(toMilliseconds(time), std::ssize(marks_));
    };
    std::fill(clip(from), clip(from + length + Seconds{0.001}), 1);
  }

  void add(const SpikyTimes& other) {
    for (std::size_t i = 0; i < marks_.size(); ++i) marks_[i] |= other.marks_[i];
  }

  /// Effects repeat or move the intended edges, or make their own.
  void apply(std::span<const synth::Effect> effects) {
    for (const synth::Effect& effect : effects) {
      if (std::holds_alternative<synth::Crush>(effect) ||
          std::holds_alternative<synth::Reverse>(effect)) {
        std::fill(marks_.begin(), marks_.end(), 1);
      } else if (std::holds_alternative<synth::Chorus>(effect)) {
        prolong(Seconds{0.04});
      } else if (const auto* reverb = std::get_if<synth::Reverb>(&effect)) {
        prolong(reverb->predelay + Seconds{0.1});  // until the reflections have merged
      } else if (const auto* delay = std::get_if<synth::Delay>(&effect)) {
        echo(delay->time);
      }
    }
  }

  std::span<const std::uint8_t> marks() const { return marks_; }

 private:
  void prolong(Seconds length) {
    std::ptrdiff_t left = 0;
    for (std::uint8_t& mark : marks_) {
      left = mark != 0 ? toMilliseconds(length) : left - 1;
      mark = left > 0 ? 1 : 0;
    }
  }

  void echo(Seconds time) {
    // Marking both sides of a fractional time keeps late echoes covered.
    const auto whole = static_cast<std::size_t>(time.value * 1000);
    const auto next = static_cast<std::size_t>(std::ceil(time.value * 1000 - 1e-6));
    for (std::size_t i = whole; i < marks_.size(); ++i) {
      marks_[i] |= marks_[i - whole];
      if (i >= next) marks_[i] |= marks_[i - next];
    }
  }

  std::vector<std::uint8_t> marks_;
};

bool isSpiky(const synth::SoundSource& source) {
  const auto* oscillator = std::get_if<synth::Oscillator>(&source);
  return std::holds_alternative<synth::Noise>(source) ||
         std::holds_alternative<synth::Grains>(source) ||
         (oscillator != nullptr &&
          (oscillator->wave == synth::Wave::Pulse || oscillator->wave == synth::Wave::Saw));
}

Seconds soundingTime(const synth::Layer& layer, synth::Note note) {
  note.at = {};
  const synth::Part alone{.instrument = synth::Instrument{.layers = {layer}}, .notes = {note}};
  return synth::durationOf({.parts = {alone}}) - layer.delay;
}

SpikyTimes spikyTimesOf(const synth::Plan& plan) {
  constexpr Seconds kOnset{0.006};
  const Seconds duration = synth::durationOf(plan) + kOnset;
  SpikyTimes all(duration);
  for (const synth::Part& part : plan.parts) {
    SpikyTimes own(duration);
    for (const synth::Layer& layer : part.instrument->layers) {
      for (const synth::Note& note : part.notes) {
        own.mark(note.at + layer.delay,
                 kOnset + (isSpiky(layer.source) ? soundingTime(layer, note) : Seconds{}));
      }
    }
    own.apply(part.instrument->effects);
    all.add(own);
  }
  all.apply(plan.effects);
  return all;
}

/// Enough of what plays before a sound to settle a filter.
constexpr std::size_t kLeadIn = 1024;

/// The peak of each millisecond after a filter that keeps edges and drops tones.
using EdgeTrack = std::vector<float>;

/// Two views of a sound's edges. The second difference shows a step beside any tone. A steep
/// high-pass shows the softer knock of a low tone that fades within a millisecond or two.
std::array<EdgeTrack, 2> edgesOf(const Audio& audio, bool loop) {
  const std::size_t block = audio.sampleRate / 1000;
  const std::size_t frames = audio.frames();
  std::vector<dsp::Svf> highpass;
  for (const double q : {0.5098, 0.6013, 0.9, 2.5629}) {  // eighth-order Butterworth
    highpass.push_back(dsp::Svf::highpass(Hertz{1200}, q, audio.sampleRate));
  }

  std::array<EdgeTrack, 2> tracks;
  const auto addTo = [&](EdgeTrack& track, std::span<const float> samples) {
    track.resize((frames + block - 1) / block);
    for (std::size_t i = 0; i < track.size(); ++i) {
      const auto piece = samples.subspan(i * block, std::min(block, frames - i * block));
      track[i] = std::max(track[i], dsp::kernels().peak(piece));
    }
  };
  for (const std::vector<float>& channel : audio.channels) {
    std::vector<float> samples = padded(channel, kLeadIn, 0, loop);
    std::vector<float> bends(frames);
    dsp::kernels().addConvolved(bends, &samples[kLeadIn - 2], std::array{1.0F, -2.0F, 1.0F});
    addTo(tracks[0], bends);
    dsp::applyFilters(highpass, samples);
    addTo(tracks[1], std::span(samples).last(frames));
  }
  return tracks;
}

/// A sound's milliseconds, which go round if it loops.
struct Timeline {
  std::ptrdiff_t count;
  std::optional<Seconds> loop;

  /// -1 for a time outside the sound.
  std::ptrdiff_t indexAt(double millisecond) const {
    if (loop) millisecond -= loop->value * 1000 * std::floor(millisecond / (loop->value * 1000));
    const auto index = static_cast<std::ptrdiff_t>(std::floor(millisecond));
    return index >= 0 && index < count ? index : -1;
  }
};

std::vector<bool> excusedTimes(const Timeline& timeline, const synth::Plan& plan, Seconds trimmed) {
  std::vector<bool> excused(timeline.count);
  const SpikyTimes spiky = spikyTimesOf(plan);
  for (std::ptrdiff_t time = 0; time < std::ssize(spiky.marks()); ++time) {
    if (spiky.marks()[time] == 0) continue;
    for (const double margin : {-2, -1, 0, 1}) {
      const auto index =
          timeline.indexAt(static_cast<double>(time) + margin - trimmed.value * 1000);
      if (index >= 0) excused[index] = true;
    }
  }
  return excused;
}

}  // namespace

Click worstClick(const Audio& audio, const synth::Plan& plan, Seconds trimmed) {
  constexpr std::ptrdiff_t kOwnWidth = 5;
  constexpr std::ptrdiff_t kSurroundings = 25;
  const std::array<EdgeTrack, 2> tracks = edgesOf(audio, plan.loop.has_value());
  const Timeline timeline{std::ssize(tracks.front()), plan.loop};
  const std::vector<bool> excused = excusedTimes(timeline, plan, trimmed);

  // The sound itself masks whatever is 60 dB below its peak.
  const double masked = std::max(synth::peakOf(audio) / 1000.0, 2.0 / 32768);
  double worst = 1;
  Seconds at;
  for (const EdgeTrack& edges : tracks) {
    for (std::ptrdiff_t index = 0; index < timeline.count; ++index) {
      if (excused[index]) continue;
      double around = masked;
      for (auto apart = kOwnWidth; apart <= kSurroundings && edges[index] > worst * around;
           ++apart) {
        for (const std::ptrdiff_t time : {index - apart, index + apart}) {
          const std::ptrdiff_t other = timeline.indexAt(static_cast<double>(time));
          if (other >= 0) around = std::max<double>(around, edges[other]);
        }
      }
      if (edges[index] <= worst * around) continue;
      worst = edges[index] / around;
      at = Seconds{static_cast<double>(index) / 1000};
    }
  }
  return {Decibels{20 * std::log10(worst)}, at};
}

}  // namespace uisfx::analysis
