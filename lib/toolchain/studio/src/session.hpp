#pragma once

#include <uisfx/scenario/runner.hpp>
#include <uisfx/studio/studio.hpp>

#include <map>
#include <string>
#include <vector>

#include "editing/edited_pack.hpp"
#include "playing/audio_output.hpp"
#include "playing/scenario_recorder.hpp"

namespace uisfx::studio {

/// The open packs and the engine that plays them. For one thread at a time.
///
/// A version is a pack's name, for the pack with its edits, or that name followed by "@saved" or
/// "@previous". Every member throws Error for a name that it does not know.
class Session {
 public:
  explicit Session(const Options& options);

  std::vector<EditedPack>& packs() { return packs_; }
  EditedPack& pack(const std::string& name);
  PackPtr version(const std::string& name);

  AudioOutput& audioOutput() { return audioOutput_; }
  engine::Engine& engine() { return audioOutput_.player().engine(); }
  ScenarioRecorder& recording() { return recording_; }

  /// Plays a cue as an app would. `handle` may be empty.
  engine::Outcome fire(const std::string& version, const std::string& cue,
                       const std::string& handle);
  /// Plays it whatever its cooldown, in place of the last one auditioned. A loop that is running
  /// already moves to the version.
  void audition(const std::string& version, const std::string& cue);
  /// Running loops move to it.
  void select(const std::string& version);
  /// With no handle, everything.
  void stop(const std::string& handle);
  void setVolume(double volume);

  /// Lets the engine hear what has changed in the version that it is playing.
  void refresh();

 private:
  void load(const std::string& version);
  std::optional<engine::PlayResult> perform(scenario::Action action);

  std::vector<EditedPack> packs_;
  std::map<std::string, std::string> scenarioNames_;  ///< How a scenario finds each pack.
  AudioOutput audioOutput_;
  scenario::Performer performer_{audioOutput_.player()};
  ScenarioRecorder recording_;
  std::map<std::string, PackPtr> loaded_;
  engine::Handle auditioned_;
};

}  // namespace uisfx::studio
