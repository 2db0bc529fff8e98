#pragma once

#include <uisfx/analysis/lint.hpp>

#include <map>
#include <set>
#include <span>
#include <string>

namespace uisfx::grow {

/// Changes to single cues that answer lint's findings. None moves a note out of key.
class Corrections {
 public:
  /// Goes a step further against each finding. False if none has a remedy.
  bool answer(std::span<const analysis::Finding> findings);

  /// A `cues` key with its entries; empty if there are none.
  std::string text() const;

 private:
  struct Correction {
    double ring = 1;
    double stretch = 1;
    int darker = 0;
    int thinner = 0;
    bool limited = false;
    bool raised = false;  ///< By an octave.
    std::set<std::string> rules;
  };

  static bool apply(const analysis::Finding& finding, Correction& correction);

  std::map<std::string, Correction> cues_;
};

}  // namespace uisfx::grow
