#pragma once

#include <uisfx/scenario/scenario.hpp>

#include <deque>
#include <string>

namespace uisfx::studio {

/// What has been played, for as far back as a scenario may reach.
class ScenarioRecorder {
 public:
  /// `event.at` is on the engine's clock. `pack` and `volume` are those that it found.
  void add(scenario::Event event, std::string pack, double volume);
  void clear() { entries_.clear(); }
  bool empty() const { return entries_.empty(); }

  /// It starts with the first play. Throws Error if there has been none.
  scenario::Scenario toScenario() const;

 private:
  struct Entry {
    scenario::Event event;
    std::string pack;
    double volume;
  };
  std::deque<Entry> entries_;
};

}  // namespace uisfx::studio
