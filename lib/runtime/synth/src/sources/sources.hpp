#pragma once

#include <uisfx/dsp/kernels.hpp>

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "voice.hpp"

// Each source answers three questions: how long it lasts if nothing stops it, what a second of it
// costs in sine partials, and what its samples are.
namespace uisfx::synth {

inline constexpr Seconds kForever{std::numeric_limits<double>::infinity()};

struct SourceJob {
  const Voice& voice;
  int sampleRate;
  std::uint64_t seed;
  std::size_t channel;
  std::span<const Hertz> pitches;  ///< One for each block and one for the end.
  std::span<float> out;            ///< Whole blocks, all zero.
};

/// The turns of an oscillator that follows `pitches`. Valid until the thread's next call.
std::span<const dsp::PitchBlock> integratePitch(std::span<const Hertz> pitches, int sampleRate);

/// Adds sines at multiples of a job's pitch to its output.
class Sines {
 public:
  explicit Sines(const SourceJob& job);
  void add(const dsp::SinePartial& partial, std::size_t mostBlocks = SIZE_MAX) const;

 private:
  const SourceJob& job_;
  std::span<const dsp::PitchBlock> moving_;  ///< Empty if the pitch is steady.
};

/// How fast a recording plays as its voice starts; 1 is as recorded.
double speedOf(const Sample& sample, const Voice& voice);
/// The share of a recording that its note's `ring` leaves.
double ringOf(const Sample& sample, const Voice& voice);

inline Seconds lifeOf(const Oscillator& /*oscillator*/, const Voice& /*voice*/) { return kForever; }
inline Seconds lifeOf(const Fm& /*fm*/, const Voice& /*voice*/) { return kForever; }
inline Seconds lifeOf(const Noise& /*noise*/, const Voice& /*voice*/) { return kForever; }
inline Seconds lifeOf(const Grains& /*grains*/, const Voice& /*voice*/) { return kForever; }
Seconds lifeOf(const Additive& additive, const Voice& voice);
Seconds lifeOf(const Modal& modal, const Voice& voice);
Seconds lifeOf(const Pluck& pluck, const Voice& voice);
Seconds lifeOf(const Sample& sample, const Voice& voice);

double costOf(const Oscillator& oscillator, const Voice& voice);
double costOf(const Additive& additive, const Voice& voice);
double costOf(const Modal& modal, const Voice& voice);
double costOf(const Pluck& pluck, const Voice& voice);
double costOf(const Fm& fm, const Voice& voice);
double costOf(const Noise& noise, const Voice& voice);
double costOf(const Grains& grains, const Voice& voice);
double costOf(const Sample& sample, const Voice& voice);

void renderSource(const Oscillator& oscillator, const SourceJob& job);
void renderSource(const Additive& additive, const SourceJob& job);
void renderSource(const Modal& modal, const SourceJob& job);
void renderSource(const Pluck& pluck, const SourceJob& job);
void renderSource(const Fm& fm, const SourceJob& job);
void renderSource(const Noise& noise, const SourceJob& job);
void renderSource(const Grains& grains, const SourceJob& job);
void renderSource(const Sample& sample, const SourceJob& job);

}  // namespace uisfx::synth
