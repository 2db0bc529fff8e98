#pragma once

#include <uisfx/analysis/lint.hpp>
#include <uisfx/codec/encode.hpp>
#include <uisfx/recipe/compiler.hpp>

#include "support/shell.hpp"

#include <cmath>
#include <functional>
#include <numbers>
#include <string>
#include <vector>

namespace uisfx::test {

inline double sineAt(double hertz, double seconds) {
  return std::sin(2 * std::numbers::pi * hertz * seconds);
}

/// A channel for each function of the time.
inline Audio audioOf(double seconds, const std::vector<std::function<double(double)>>& channels) {
  Audio audio;
  for (const auto& valueAt : channels) {
    std::vector<float>& samples = audio.channels.emplace_back();
    for (int i = 0; i < seconds * 48000; ++i) {
      samples.push_back(static_cast<float>(valueAt(i / 48000.0)));
    }
  }
  return audio;
}

inline const std::string kPlainTone = "{osc: {wave: sine}, envelope: {attack: 5ms, release: 20ms}}";
inline const std::string kPlainCue = "{notes: [{at: 0ms, pitch: 800Hz, length: 200ms}]}";

/// A folder of small recipes.
class Recipes : public Sandbox {
 public:
  /// Its instrument is on line 4 and its one cue, `beep`, on line 6; `more` follows that.
  void add(const std::string& name, const std::string& layer, const std::string& cue,
           const std::string& more = "") const {
    write("packs/" + name + ".yaml", "pack: " + name + "\ncatalog: none\ninstruments:\n" +
                                         "  default: {layers: [" + layer + "]}\ncues:\n" +
                                         "  beep: " + cue + "\n" + more);
  }

  void record(const std::string& name, const Audio& audio) const {
    write("packs/" + name, codec::encodeFloatWav(audio));
  }

  std::vector<recipe::Pack> compile() const {
    const recipe::Compiler compiler({path() / "packs", sourceDir() / "packs"});
    std::vector<recipe::Pack> packs;
    for (const auto& file : compiler.listFolder()) packs.push_back(compiler.compile(file.name));
    return packs;
  }

  analysis::LintReport lint() const { return analysis::lint(compile()); }
};

using Names = std::vector<std::string>;

inline Names rulesOf(const analysis::LintReport& report) {
  Names rules;
  for (const analysis::Finding& finding : report.findings) rules.push_back(finding.rule);
  return rules;
}

inline analysis::LintReport lintOne(const std::string& layer, const std::string& cue,
                                    const std::string& more = "") {
  const Recipes recipes;
  recipes.add("one", layer, cue, more);
  return recipes.lint();
}

inline double figureOf(const analysis::LintReport& report, std::string_view rule) {
  return report.sounds.front().values.at(rule);
}

}  // namespace uisfx::test
