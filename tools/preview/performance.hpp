#pragma once

#include <uisfx/audition/open_packs.hpp>
#include <uisfx/scenario/scenario.hpp>

#include <CLI/App.hpp>

#include <filesystem>
#include <functional>
#include <string>

// What `play`, `run` and `drill` share once they have a scenario.
namespace uisfx::preview {

inline constexpr const char* kDefaultPack = "minimal";

struct PerformanceFlags {
  std::filesystem::path packsFolder;
  std::string out;
  std::string trace;
  audition::Speaker speaker;
  bool watch = false;
  bool json = false;

  bool reports() const { return !out.empty() || !trace.empty() || json; }
  void addTo(CLI::App& command);
  audition::OpenPacks makeOpenPacks() const;
};

struct ScenarioSource {
  /// Called again after each save.
  std::function<scenario::Scenario(audition::OpenPacks&)> compose;
  std::filesystem::path file;  ///< The scenario's, if it has one.
  bool withStatistics = true;
};

/// Plays on the device or renders to files, and returns the exit status.
int perform(const PerformanceFlags& flags, const ScenarioSource& source);

}  // namespace uisfx::preview
