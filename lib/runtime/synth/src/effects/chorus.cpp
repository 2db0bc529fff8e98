// One wavering copy on each side, a quarter of a cycle apart.
#include <uisfx/core/elementary.hpp>
#include <uisfx/dsp/kernels.hpp>

#include <algorithm>
#include <cmath>

#include "bus.hpp"
#include "effects/effects.hpp"

namespace uisfx::synth {
namespace {

constexpr Seconds kChorusDelay{0.012};

/// Adds `in`, read from position `from` on at a steady `drift` against `out`.
void addDrifting(std::span<float> out, const float* in, double from, double drift, float gain) {
  // Between whole frames of drift the reads are consecutive, which lets them be vectors.
  for (std::size_t done = 0; done < out.size();) {
    const double position = from + drift * static_cast<double>(done);
    const double whole = std::floor(position);
    const double room = drift > 0 ? whole + 1 - position : position - whole;
    const double fitting = room / std::max(std::abs(drift), 1e-9) + 1;
    const std::size_t run = std::min(out.size() - done, static_cast<std::size_t>(fitting));
    dsp::kernels().addInterpolated(
        out.subspan(done, run), in + static_cast<std::ptrdiff_t>(whole) + done,
        static_cast<float>(position - whole), static_cast<float>(drift), gain);
    done += run;
  }
}

}  // namespace

Seconds tailOf(const Chorus& chorus) { return kChorusDelay + chorus.depth; }

void applyEffect(const Chorus& chorus, Audio& bus) {
  constexpr std::size_t kSegment = 256;
  const double rate = bus.sampleRate;
  const std::size_t margin = toFrames(tailOf(chorus), bus.sampleRate) + 3;
  const auto gain = static_cast<float>(maths::toAmplitude(chorus.mix));
  lengthen(bus, bus.frames() + margin);
  makeStereo(bus);

  std::vector<float> dry(bus.frames() + 2 * margin);
  double phase = 0;
  for (auto& channel : bus.channels) {
    const auto lagAt = [&](std::size_t frame) {
      const double turns = phase + chorus.rate.value * static_cast<double>(frame) / rate;
      return (kChorusDelay + chorus.depth * maths::sinTurns(turns)).value * rate;
    };
    std::ranges::copy(channel, &dry[margin]);
    for (std::size_t at = 0; at < channel.size(); at += kSegment) {
      const double lag = lagAt(at);
      addDrifting(std::span(channel).subspan(at, std::min(kSegment, channel.size() - at)),
                  &dry[margin + at], -lag, (lag - lagAt(at + kSegment)) / kSegment, gain);
    }
    phase += 0.25;
  }
}

}  // namespace uisfx::synth
