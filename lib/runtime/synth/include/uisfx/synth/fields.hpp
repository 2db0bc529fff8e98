#pragma once

#include <uisfx/core/fields.hpp>
#include <uisfx/synth/limits.hpp>
#include <uisfx/synth/plan.hpp>

// The fields of a plan and of all that it holds. Read core/fields.hpp before changing a list.
namespace uisfx {
namespace synth {

inline constexpr Range kDecayRange{0.0002, 60};
inline constexpr Range kPitchRange{8, 24000};
inline constexpr Range kIntervalRange{-96, 96};
inline constexpr Range kPanRange{-1, 1};
inline constexpr Range kWetRange{-80, 12};
inline constexpr Range kPointsRange{0, 64};
inline constexpr Range kRecoveryRange{0.001, 1};
inline constexpr Range kPlaceInRecording{0, kLongestRecording.value};

}  // namespace synth

// clang-format off
template <> inline constexpr auto kFields<synth::Oscillator> = std::tuple{
  field("wave", &synth::Oscillator::wave, upTo(synth::Wave::Pulse)),
  field("width", &synth::Oscillator::width, {0.01, 0.99}),
};
template <> inline constexpr auto kFields<synth::Partial> = std::tuple{
  field("ratio", &synth::Partial::ratio, {0.01, 256}),
  field("gain", &synth::Partial::gain, {-120, 24}),
  field("decay", &synth::Partial::decay, synth::kDecayRange),
  field("beat", &synth::Partial::beat, {0, 100}),
};
template <> inline constexpr auto kFields<synth::Additive> = std::tuple{
  field("partials", &synth::Additive::partials, {1, 128}).required(),
};
template <> inline constexpr auto kFields<synth::Modal> = std::tuple{
  field("modes", &synth::Modal::modes, {1, 128}).required(),
  field("contact", &synth::Modal::contact, {0, 0.05}),
  field("damping", &synth::Modal::damping, {0, 2}),
};
template <> inline constexpr auto kFields<synth::Pluck> = std::tuple{
  field("decay", &synth::Pluck::decay, synth::kDecayRange),
  field("position", &synth::Pluck::position, {0.01, 0.99}),
  field("brightness", &synth::Pluck::brightness, kShare),
  field("stiffness", &synth::Pluck::stiffness, {0, 0.1}),
};
template <> inline constexpr auto kFields<synth::Fm> = std::tuple{
  field("ratio", &synth::Fm::ratio, {0.01, 64}),
  field("index", &synth::Fm::index, {0, 32}),
  field("decay", &synth::Fm::decay, synth::kDecayRange),
  field("sustain", &synth::Fm::sustain, {0, 32}),
};
template <> inline constexpr auto kFields<synth::Noise> = std::tuple{
  field("color", &synth::Noise::color, upTo(synth::NoiseColor::Brown)),
};
template <> inline constexpr auto kFields<synth::Grains> = std::tuple{
  field("rate", &synth::Grains::rate, {1, 4000}),
  field("decay", &synth::Grains::decay, {0.0002, 1}),
  field("jitter", &synth::Grains::jitter, kShare),
  field("spread", &synth::Grains::spread, {0, 48}),
  field("noisiness", &synth::Grains::noisiness, kShare),
};
template <> inline constexpr auto kFields<synth::Sample> = std::tuple{
  field("file", &synth::Sample::audio).required(),
  field("start", &synth::Sample::start, synth::kPlaceInRecording),
  field("end", &synth::Sample::end, synth::kPlaceInRecording),
  field("root", &synth::Sample::root, synth::kPitchRange),
  field("whole", &synth::Sample::whole, kFlag),
};

template <> inline constexpr auto kFields<synth::Point> = std::tuple{
  field("at", &synth::Point::at, {0, 60}),
  // Wide enough for a level and for an interval.
  field("value", &synth::Point::value, {-120, 72}),
};
template <> inline constexpr auto kFields<synth::Envelope> = std::tuple{
  field("attack", &synth::Envelope::attack, {0, 20}),
  field("swell", &synth::Envelope::swell, kShare),
  field("decay", &synth::Envelope::decay, synth::kDecayRange),
  field("release", &synth::Envelope::release, {0, 30}),
  field("hold", &synth::Envelope::hold, {0, 20}),
  field("sustain", &synth::Envelope::sustain, {-60, 0}),
  field("points", &synth::Envelope::points, synth::kPointsRange),
};
template <> inline constexpr auto kFields<synth::Bend> = std::tuple{
  field("from", &synth::Bend::from, {-72, 72}),
  field("decay", &synth::Bend::decay, synth::kDecayRange),
  field("bounce", &synth::Bend::bounce, {0, 200}),
  field("points", &synth::Bend::points, synth::kPointsRange),
};
template <> inline constexpr auto kFields<synth::Vibrato> = std::tuple{
  field("rate", &synth::Vibrato::rate, {0.01, 200}),
  field("depth", &synth::Vibrato::depth, {0, 24}),
};
template <> inline constexpr auto kFields<synth::Tremolo> = std::tuple{
  field("rate", &synth::Tremolo::rate, {0.01, 200}),
  field("depth", &synth::Tremolo::depth, kShare),
};
template <> inline constexpr auto kFields<synth::Filter> = std::tuple{
  field("type", &synth::Filter::type, upTo(synth::FilterType::Bandpass)),
  field("cutoff", &synth::Filter::cutoff, {10, 24000}),
  field("ratio", &synth::Filter::ratio, {0.01, 256}),
  field("q", &synth::Filter::q, {0.1, 100}),
  field("sweep", &synth::Filter::sweep, synth::kIntervalRange),
  field("bend", &synth::Filter::bend),
};
template <> inline constexpr auto kFields<synth::Layer> = std::tuple{
  field("source", &synth::Layer::source),
  field("envelope", &synth::Layer::envelope),
  field("pitch", &synth::Layer::pitch, synth::kPitchRange),
  field("follow", &synth::Layer::follow, {-2, 2}),
  // A take is detuned by up to an octave, and a layer that moves against its note by three.
  field("transpose", &synth::Layer::transpose, synth::kIntervalRange).compiledTo({-132, 132}),
  field("bend", &synth::Layer::bend),
  field("steps", &synth::Layer::steps, {0, 24}),
  field("vibrato", &synth::Layer::vibrato),
  field("tremolo", &synth::Layer::tremolo),
  field("filter", &synth::Layer::filters, {0, 4}),
  field("gain", &synth::Layer::gain, {-120, 36}),
  field("pan", &synth::Layer::pan, synth::kPanRange),
  field("delay", &synth::Layer::delay, {0, 10}),
  field("dull", &synth::Layer::dull, {0, 4}),
  field("mute", &synth::Layer::mute, kFlag),
};
template <> inline constexpr auto kFields<synth::Instrument> = std::tuple{
  field("layers", &synth::Instrument::layers, {1, 32}).required(),
  field("effects", &synth::Instrument::effects, {0, 16}),
};

template <> inline constexpr auto kFields<synth::Drive> = std::tuple{
  field("amount", &synth::Drive::amount, {0, 48}),
};
template <> inline constexpr auto kFields<synth::Crush> = std::tuple{
  field("bits", &synth::Crush::bits, {2, 16}),
  field("rate", &synth::Crush::rate, {100, 48000}),
};
template <> inline constexpr auto kFields<synth::Eq> = std::tuple{
  field("type", &synth::Eq::type, upTo(synth::EqType::Highpass)),
  field("frequency", &synth::Eq::frequency, {10, 24000}),
  field("gain", &synth::Eq::gain, {-36, 24}),
  field("q", &synth::Eq::q, {0.1, 30}),
};
template <> inline constexpr auto kFields<synth::Delay> = std::tuple{
  field("time", &synth::Delay::time, {0.001, 2}),
  field("feedback", &synth::Delay::feedback, {-120, -1}),
  field("mix", &synth::Delay::mix, synth::kWetRange),
  field("cutoff", &synth::Delay::cutoff, {100, 24000}),
  field("width", &synth::Delay::width, kShare),
};
template <> inline constexpr auto kFields<synth::Chorus> = std::tuple{
  field("rate", &synth::Chorus::rate, {0.01, 20}),
  field("depth", &synth::Chorus::depth, {0, 0.01}),
  field("mix", &synth::Chorus::mix, synth::kWetRange),
};
template <> inline constexpr auto kFields<synth::Reverb> = std::tuple{
  field("decay", &synth::Reverb::decay, {0.02, 20}),
  field("mix", &synth::Reverb::mix, synth::kWetRange),
  field("predelay", &synth::Reverb::predelay, {0, 0.5}),
  field("size", &synth::Reverb::size, kShare),
  field("damping", &synth::Reverb::damping, kShare),
  field("width", &synth::Reverb::width, kShare),
};
template <> inline constexpr auto kFields<synth::Compress> = std::tuple{
  field("threshold", &synth::Compress::threshold, {-48, 0}),
  field("ratio", &synth::Compress::ratio, {1, 20}),
  field("attack", &synth::Compress::attack, {0, 0.2}),
  field("release", &synth::Compress::release, synth::kRecoveryRange),
};
template <> inline constexpr auto kFields<synth::Limit> = std::tuple{
  field("amount", &synth::Limit::amount, {0, synth::kMostLimiting.value}),
  field("release", &synth::Limit::release, synth::kRecoveryRange),
};
template <> inline constexpr auto kFields<synth::Reverse> = std::tuple{
  field("length", &synth::Reverse::length, {0.005, 60}),
};

// The compiled ranges are the planner's bounds on an arranged note, and then the furthest that a
// later take can stray.
template <> inline constexpr auto kFields<synth::Note> = std::tuple{
  field("seed", &synth::Note::seed),
  field("at", &synth::Note::at, {0, 60}),
  field("pitch", &synth::Note::pitch, synth::kPitchRange).compiledTo({1.9, 100000}),
  field("length", &synth::Note::length, {0, 60}),
  field("gain", &synth::Note::gain, {-120, 36}).compiledTo({-264, 48}),
  field("ring", &synth::Note::ring, {0.01, 100}).compiledTo({0.00009, 2000}),
  field("glide", &synth::Note::glide, synth::kIntervalRange),
  field("pan", &synth::Note::pan, synth::kPanRange),
  field("pan-to", &synth::Note::panTo, synth::kPanRange),
};
template <> inline constexpr auto kFields<synth::Part> = std::tuple{
  field("instrument", &synth::Part::instrument).required(),
  field("notes", &synth::Part::notes, {1, synth::kMostCueNotes}).required(),
};
template <> inline constexpr auto kFields<synth::Mastering> = std::tuple{
  field("loudness", &synth::Mastering::loudness, {-70, 0}),
  field("ceiling", &synth::Mastering::ceiling, {-70, 0}),
};
template <> inline constexpr auto kFields<synth::Plan> = std::tuple{
  field("parts", &synth::Plan::parts, {1, synth::kMostCueNotes}).required(),
  // The cue's, and then the pack's.
  field("effects", &synth::Plan::effects, {0, 16}).compiledTo({0, 32}),
  field("loop", &synth::Plan::loop, {0.02, 60}),
  field("mastering", &synth::Plan::mastering),
};
// clang-format on

}  // namespace uisfx
