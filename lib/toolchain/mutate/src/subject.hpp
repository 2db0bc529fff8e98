#pragma once

#include <uisfx/mutate/mutate.hpp>

#include <string>
#include <vector>

namespace uisfx::mutate {

/// The cue to vary, in its pack as it is.
struct Subject {
  Subject(recipe::CompilerOptions compilerOptions, const std::string& packName,
          const std::string& cueName);

  const recipe::Cue& cue() const { return explanation.cue; }
  const std::string& text() const { return pack.where.source->text(); }

  /// One of the first take's, by its name.
  const synth::Instrument& played(const std::string& instrument) const;

  /// Throws InvalidFile.
  recipe::Pack compiledWith(const std::string& edited) const;
  /// The other cues that would sound different.
  std::vector<std::string> othersChangedIn(const recipe::Pack& edited) const;
  /// The settings whose paths match a glob, where a list's index stands between dots.
  std::vector<const recipe::Setting*> settingsLike(const std::string& glob) const;

  recipe::CompilerOptions options;
  recipe::Pack pack;
  recipe::Explanation explanation;
};

/// "layers.0.gain" for "layers[0].gain".
std::string dotted(std::string_view path);

}  // namespace uisfx::mutate
