#pragma once

#include <uisfx/synth/plan.hpp>

#include <cstddef>

// What a pack's plans are held to, from a recipe or a bank, beside the length and work of plan.hpp.
namespace uisfx::synth {

inline constexpr Seconds kLongestRecording{600};
inline constexpr int kMostCueTakes = 32;
inline constexpr std::size_t kMostCueNotes = 20'000;
/// Counting every take, and each of a take's effects as a note.
inline constexpr std::size_t kMostPackNotes = 1'000'000;
/// A note takes as many steps to plan as its instrument weighs.
inline constexpr std::size_t kMostPackSteps = 30'000'000;

/// The size of an instrument, counted in notes.
std::size_t weightOf(const Instrument& instrument);

}  // namespace uisfx::synth
