#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/loader/player.hpp>
#include <uisfx/scenario/scenario.hpp>

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace uisfx::scenario {

using engine::Frame;

/// Turns actions into requests at the engine's present frame, and remembers the names they give.
class Performer {
 public:
  explicit Performer(loader::Player& player) : player_(player) {}

  /// Returns the result of a play. Throws Error.
  std::optional<engine::PlayResult> perform(const Action& action);

 private:
  struct Visitor;
  engine::EmitterId emitter(const std::string& name);

  loader::Player& player_;
  std::map<std::string, engine::Handle> handles_;
  std::map<std::string, engine::EmitterId> emitters_;
  std::set<std::string> unloaded_;
};

/// The engine's notice or, if `event` is set, the event that is about to be performed.
struct TraceEvent {
  Frame frame = 0;
  engine::Notice notice;
  const Event* event = nullptr;
  double duckGain = 1;  ///< What a `read-duck` event reads.
};
using OnTraceEvent = std::function<void(const TraceEvent&)>;

/// One JSON object and a newline, or nothing for what a trace leaves out.
std::string traceLine(const TraceEvent& entry);

/// Steps through a scenario, which must outlive it. The player's cache must hold the scenario's
/// packs under the names that it gives them.
class Runner {
 public:
  Runner(const Scenario& scenario, loader::Player& player, OnTraceEvent onTraceEvent);

  /// When the next event is due; nothing after the last.
  std::optional<Frame> nextFrame() const;
  /// Moves the engine's clock to the next event and performs it.
  void step();
  /// Call after the last step. Reports what ends in the time that is left, and returns the length.
  Frame finish();

  /// How many events found the mixer already past their frame.
  int late() const { return late_; }

  /// Runs the whole scenario offline, in place of the calls above. The mix keeps the first sample
  /// rate.
  Audio mixdown();

 private:
  struct Due {
    Seconds time;
    const Event* event;
  };

  Frame frameOf(Seconds time) const;
  void report();

  const Scenario& scenario_;
  engine::Engine& engine_;
  Performer performer_;
  OnTraceEvent onTraceEvent_;
  std::vector<Due> timeline_;
  std::size_t next_ = 0;
  int late_ = 0;
  /// When the engine took its present sample rate.
  Seconds rateSince_;
  Frame rateSinceFrame_ = 0;
};

}  // namespace uisfx::scenario
