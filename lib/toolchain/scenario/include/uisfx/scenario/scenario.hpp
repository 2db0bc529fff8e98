#pragma once

#include <uisfx/document/diagnostics.hpp>
#include <uisfx/engine/options.hpp>
#include <uisfx/engine/pack.hpp>
#include <uisfx/scenario/actions.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace uisfx::scenario {

inline constexpr int kScenarioFormat = 1;
inline constexpr Seconds kLongestScenario{600};
inline constexpr int kMostEvents = 100'000;       ///< Counting each repeat.
inline constexpr std::size_t kMostNewBuses = 64;  ///< Those that no pack has.

/// One line of a scenario.
struct Event {
  Seconds at;
  Action action;
  int repeat = 1;
  Seconds every;
  document::Location where;  ///< The action's value, if it came from a file.

  /// Null if the action is another.
  template <class A>
  const A* as() const {
    return std::get_if<A>(&action);
  }
};

struct Scenario {
  int format = kScenarioFormat;
  std::string pack;
  int voices = engine::Config{}.voices;
  int slots = engine::Config{}.slots;
  std::optional<Seconds> cooldown;
  double volume = 1;
  int seed = 0;
  /// Unset: until the sounds have ended, and the loops have finished their cycles.
  std::optional<Seconds> length;
  std::vector<Event> events;

  document::Location packWhere;

  engine::Config config(int sampleRate) const;
};

/// Reads as much as it can, and reports the rest. `path` is only for messages.
Scenario parseScenario(const std::filesystem::path& path, std::string_view bytes,
                       document::Diagnostics& diagnostics);

/// Opens the pack that a scenario names, or throws Error.
using OpenPack = std::function<engine::PackInfo(const std::string& pack)>;

/// Opens each pack once, and reports unknown packs, and the cues, categories and buses that none of
/// them has. An InvalidFile from a recipe passes through.
void checkNames(const Scenario& scenario, const OpenPack& open, document::Diagnostics& diagnostics);

/// Throws an Error, at the event, if the scenario can be mixed down but not played on a device.
void checkPlayableLive(const Scenario& scenario);

/// YAML that parses back to the same scenario, exact to the frame.
std::string toYaml(const Scenario& scenario);

/// The text of schemas/scenario.schema.json.
std::string scenarioSchema();

}  // namespace uisfx::scenario
