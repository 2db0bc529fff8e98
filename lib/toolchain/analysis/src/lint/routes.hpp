#pragma once

#include <uisfx/core/playback_rules.hpp>

#include <map>
#include <string>

namespace uisfx::analysis {

/// What a pack's buses do to a sound on its way out.
struct Route {
  double gain = 1;      ///< As an amplitude, summed over every path to the master bus.
  std::string weakest;  ///< The bus that takes most away on the strongest path; empty if none does.
  double weakestGain = 1;
};

/// Follows sounds through buses that form no circle, as the engine does.
class Routes {
 public:
  explicit Routes(const MixRules& mix) : mix_(mix) {}

  const Route& ofCategory(const std::string& category);

 private:
  const Route& from(const std::string& bus);

  const MixRules& mix_;
  std::map<std::string, Route> known_;
};

}  // namespace uisfx::analysis
