#pragma once

#include <uisfx/recipe/compiler.hpp>

#include <chrono>
#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace uisfx::pipeline {

/// What compiling one watched pack gave.
struct PackUpdate {
  std::size_t index = 0;  ///< Among the packs that the watcher was given.
  /// The last version without errors; null if there has been none.
  std::shared_ptr<const recipe::Pack> pack;
  bool broken = false;  ///< This save has errors, so `pack` is an older one.
  std::vector<document::Diagnostic> diagnostics;  ///< This save's errors and warnings.
  std::vector<std::string> changedCues;  ///< New, or with other plans than in the last good pack.
  std::vector<std::string> removedCues;
  /// Of the first save that it answers; for the first update, when the watcher was made.
  std::chrono::steady_clock::time_point savedAt;
};

/// Fills in `changedCues` and `removedCues`. With no `before`, every cue has changed.
void compareCues(const recipe::Pack* before, const recipe::Pack& after, PackUpdate& update);

/// Follows packs and every recipe, catalog and sample that they are made from, however an editor
/// saves them. It has no thread of its own and is for one thread at a time.
class Watcher {
 public:
  /// Takes names or files; throws Error if one is unknown.
  explicit Watcher(const std::vector<std::string>& packs, recipe::CompilerOptions options = {});
  ~Watcher();
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;

  /// Waits for a save and compiles the packs that it affects; empty if `timeout` passes first,
  /// which may be 0. The first call gives every pack at once, with all its cues as changed.
  std::vector<PackUpdate> wait(std::chrono::milliseconds timeout);

 private:
  struct Watched;

  recipe::CompilerOptions options_;
  std::vector<Watched> watched_;
};

}  // namespace uisfx::pipeline
