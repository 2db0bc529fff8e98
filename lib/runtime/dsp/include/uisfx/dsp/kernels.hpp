#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

// The inner loops. Each is written once and compiled for every instruction set. A lane's arithmetic
// never depends on how many lanes there are, so all the builds give the same bits.
namespace uisfx::dsp {

/// Pitch and other slow controls are worked out once for this many frames.
inline constexpr std::size_t kBlock = 32;

/// The widest vector that a kernel uses, and the shortest feedback delay that one accepts.
inline constexpr std::size_t kWidestVector = 16;

/// Recursive state below this is cut to zero, long before it could turn denormal.
inline constexpr float kNegligible = 1e-18F;

/// Oscillators are silent from this many turns a frame, just under the Nyquist frequency.
inline constexpr float kHighestStep = 0.49F;

constexpr std::size_t blocksFor(std::size_t frames) { return (frames + kBlock - 1) / kBlock; }

/// An oscillator's course through one block: at frame n it has made
/// `turns / 2^32 + step * n + curve * n^2` turns.
struct PitchBlock {
  std::uint64_t turns;
  float step;
  float curve;
  float fastest;  ///< The largest step within the block.
};

struct SinePartial {
  double ratio = 1;
  double amplitude = 1;
  double fall = 1;  ///< The amplitude is multiplied by this every frame.
};

/// A periodic wave as amplitudes of sines, or of cosines, at whole multiples of the pitch.
struct HarmonicSeries {
  std::span<const float> amplitudes;
  bool cosines = false;
  float highestStep = 0;  ///< Harmonics fade out as they near this many turns a frame.
};

/// A linear filter unrolled over a run of frames. The inputs of the run followed by the state, 16
/// numbers, map to its outputs followed by the next state.
struct UnrolledFilter {
  std::size_t order = 2;  ///< 2 or 4.
  alignas(64) std::array<std::array<float, kWidestVector>, kWidestVector> columns{};
};

/// One line of a feedback delay network, read by two taps whose blend damps the treble.
struct FeedbackLine {
  float* write;
  const float* read;
  std::size_t spacing;
  float older;
  float newer;
  float input;
};
using FeedbackNetwork = std::array<FeedbackLine, 16>;

/// Weights for the frames from 9 before a point to 10 after it.
using OversamplingTaps = std::array<float, 20>;

/// Places between frames are in fixed point. Twenty bits tune to 0.003 cent.
inline constexpr int kFractionBits = 20;

/// A low-pass kernel at evenly spaced fractions of a frame. Each row has `taps` weights, and then
/// as many differences from the next row's.
struct SincTable {
  static constexpr int kRowBits = 5;
  std::size_t taps = 0;  ///< A multiple of kWidestVector.
  const float* rows = nullptr;
};

struct Kernels {
  using In = std::span<const float>;
  using Out = std::span<float>;
  using Pitch = std::span<const PitchBlock>;

  // Sources fill kBlock frames for each block of pitch.
  /// Adds a sine, which fades out as it nears the Nyquist frequency.
  void (*addPartial)(float* out, Pitch pitch, const SinePartial& partial);
  /// The same into whole blocks, for a pitch that stays at `step` turns a frame.
  void (*addSteadyPartial)(Out out, double step, const SinePartial& partial);
  void (*harmonics)(float* out, Pitch pitch, const HarmonicSeries& series);
  /// `index` is in turns, with one point for each block and one for the end.
  void (*modulatedSine)(float* out, Pitch pitch, double ratio, const float* index);
  /// White noise, evenly spread from -amplitude to amplitude.
  void (*noise)(Out out, std::uint64_t seed, float amplitude);

  void (*addScaled)(float* out, In in, float gain);
  /// Multiplies by an S-curve that starts `from` one end (0 or 1) and reaches the other at the end.
  void (*fade)(Out samples, float from);
  void (*decay)(Out samples, double fallPerFrame);
  /// Multiplies whole blocks by straight lines through one point a block and one for the end.
  void (*applyCurve)(Out samples, const float* points);
  /// Adds a smooth hump whose mean is `mean`.
  void (*addHump)(Out samples, float mean);
  /// samples = after * tanh(before * samples)
  void (*saturate)(Out samples, float before, float after);
  void (*roundToSteps)(Out samples, float step);
  /// Scales, rounds and saturates one channel, or two with `right`, into 16-bit PCM.
  void (*toPcm16)(std::uint8_t* out, In left, const float* right, float gain);

  float (*peak)(In in);
  /// The highest of the three points between each frame and the next, looking only where it
  /// could pass `samplePeak`. The third point's taps are the first's, reversed.
  float (*peakBetween)(In in, float samplePeak, const OversamplingTaps& quarter,
                       const OversamplingTaps& half);
  float (*dot)(In a, const float* b);
  float (*sum)(In in);

  void (*filter)(Out samples, const UnrolledFilter& filter);
  /// out[n] += sum of taps[k] * in[n + k]
  void (*addConvolved)(Out out, const float* in, In taps);
  /// out[n] += gain * in[n + offset + n * drift], with the offset staying between 0 and 1.
  void (*addInterpolated)(Out out, const float* in, float offset, float drift, float gain);
  /// Reads one channel, or two with `in[1]`, at `places`, whose count is a multiple of
  /// kWidestVector. Place 0 is the frame `taps / 2 - 1`.
  void (*readBetween)(std::array<float*, 2> out, std::array<const float*, 2> in,
                      std::span<const std::uint32_t> places, const SincTable& table);
  /// `state` has `delay` zeros before it, and room for as many frames as `samples`.
  void (*allpass)(Out samples, float* state, std::size_t delay, float gain);
  /// Runs whole blocks of `in` through the network into two uncorrelated outputs.
  void (*reverberate)(float* first, float* second, In in, const FeedbackNetwork& lines);
};

/// The kernels for the best instruction set, or the one that useSimdTarget() names.
const Kernels& kernels();

}  // namespace uisfx::dsp
