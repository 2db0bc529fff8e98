#pragma once

#include <uisfx/fit/sketch.hpp>

#include <optional>
#include <span>

#include "spectra/mel.hpp"

namespace uisfx::fit {

/// A part of a sketch, which is all that must be rendered again when that part changes. What is
/// unset is not narrowed, so {} is the whole. It may name something that a sketch does not have
/// yet.
struct Scope {
  std::optional<std::size_t> instrument;
  std::optional<std::size_t> layer;
  std::optional<std::size_t> partial;
  std::optional<std::size_t> stroke;

  bool contains(const Scope& other) const;
  bool operator==(const Scope&) const = default;
};

/// Samples that begin at a frame of the recording.
struct Excerpt {
  std::size_t start = 0;
  std::vector<float> samples;

  Extent extent() const { return {start, start + samples.size()}; }
};

bool isRoom(const synth::Effect& effect);
bool isNoise(const synth::Layer& layer);
/// Whether the end of the note stops it.
bool isGated(const synth::Layer& layer);
/// Null for a layer of another source.
std::vector<synth::Partial>* partialsOf(synth::Layer& layer);
const std::vector<synth::Partial>* partialsOf(const synth::Layer& layer);
std::size_t countStrokes(const Sketch& sketch, std::size_t instrument);
const Stroke& firstStrokeOf(const Sketch& sketch, std::size_t instrument);

/// Appends the stroke's repeats.
void addNotesOf(const Stroke& stroke, std::uint64_t seed, std::vector<synth::Note>& notes);

/// Makes the scope louder. It must exist.
void amplify(Sketch& sketch, const Scope& scope, Decibels gain);

/// Renders with the real synthesizer, and counts the work in units of about a nanosecond.
class ScopeRenderer {
 public:
  explicit ScopeRenderer(std::size_t frames) : frames_(frames) {}

  /// Without the sketch's effects.
  Excerpt dry(const Sketch& sketch, const Scope& scope);
  Excerpt wet(const Sketch& sketch, const Scope& scope);
  /// Runs any samples through effects, and keeps their length.
  std::vector<float> through(std::span<const synth::Effect> effects, std::vector<float> samples);

  double work = 0;

 private:
  Excerpt render(const Sketch& sketch, const Scope& scope, std::span<const synth::Effect> effects);

  std::size_t frames_;
};

}  // namespace uisfx::fit
