#pragma once

#include <uisfx/document/diagnostics.hpp>
#include <uisfx/engine/options.hpp>
#include <uisfx/engine/pack.hpp>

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

enum class Action {
  Play,
  Stop,
  Pause,
  Resume,
  StopCategory,
  PauseCategory,
  ResumeCategory,
  StopAll,
  Pack,
  Load,
  Unload,
  Move,
  Remove,
  Listener,
  Bus,
  Connect,
  Disconnect,
  Enabled,
  Volume,
};

/// One line of a scenario. Each action reads only the members that its keys name.
struct Event {
  Seconds at;
  Action action = Action::Play;
  std::string target;  ///< The cue, handle, category, pack, emitter or bus that the action names.
  int repeat = 1;
  Seconds every;

  std::string as;
  double volume = 1;
  double pan = 0;
  double rate = 1;
  std::optional<bool> loop;
  std::optional<Retrigger> retrigger;
  std::optional<Seconds> cooldown;
  std::optional<Seconds> fade;
  engine::Curve curve = engine::Curve::Linear;
  std::optional<engine::Vec3> position;
  std::string emitter;
  engine::Vec3 forward = engine::Listener{}.forward;
  engine::Vec3 up = engine::Listener{}.up;
  bool on = true;  ///< The value of `enabled` or `stop-all`.

  std::optional<Decibels> gain;
  std::optional<bool> mute;
  std::optional<bool> softClip;
  std::optional<std::vector<std::string>> outputs;
  std::string to;

  document::Location where;  ///< The action's value, if it came from a file.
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

/// YAML that parses back to the same scenario, exact to the frame.
std::string toYaml(const Scenario& scenario);

/// The text of schemas/scenario.schema.json.
std::string scenarioSchema();

}  // namespace uisfx::scenario
