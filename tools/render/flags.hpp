#pragma once

#include <CLI/App.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "render.hpp"

namespace uisfx::render {

struct Flags {
  const CLI::App* app = nullptr;
  std::vector<std::string> outputs;
  std::vector<std::string> packs;
  bool all = false;
  std::filesystem::path packsFolder;
  std::vector<std::string> cues;
  std::string out;
  std::vector<std::string> formats;
  std::string target;
  std::string quality;
  synth::RenderSettings settings;
  bool prune = false;
  bool force = false;
  bool watch = false;
  bool check = false;
  int jobs = 0;
  bool json = false;

  void addTo(CLI::App& command);
  bool has(const char* flag) const { return app->count(flag) > 0; }
  /// Replaces each setting that has a flag. Throws Error if the result cannot be rendered.
  void applyTo(pipeline::ExportOptions& output) const;
};

/// What the flags and the project file ask for. Throws InvalidFile or Error.
Job planJob(const Flags& flags);

}  // namespace uisfx::render
