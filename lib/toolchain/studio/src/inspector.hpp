#pragma once

#include <uisfx/analysis/lint.hpp>

#include <cstddef>
#include <map>
#include <mutex>
#include <string>
#include <vector>

namespace uisfx::studio {

/// The first take, as it would be shipped.
synth::Sound renderFirstTake(const recipe::Cue& cue);

/// The lowest and highest sample in each of `slices` equal parts of the sound.
struct Outline {
  std::vector<float> lows;
  std::vector<float> highs;
};
Outline outlineOf(const Pcm& pcm, std::size_t slices);

/// Measures whole packs, rendering again only the cues that have changed since it last saw one of
/// that name. Thread-safe.
class Inspector {
 public:
  /// A coarse outline of each cue.
  std::vector<Outline> thumbnails(const std::string& name, const recipe::Pack& pack);
  analysis::LintReport lint(const std::string& name, const recipe::Pack& pack);

 private:
  template <class Result>
  class CueCache {
   public:
    template <class Work>
    std::vector<Result> ofEachCue(const std::string& name, const recipe::Pack& pack, Work work);

   private:
    struct Cached {
      recipe::Cue cue;
      Result result;
    };
    std::mutex mutex_;
    std::map<std::string, std::map<std::string, Cached>> packs_;
  };

  CueCache<Outline> thumbnails_;
  CueCache<std::vector<analysis::Measures>> measures_;
};

}  // namespace uisfx::studio
