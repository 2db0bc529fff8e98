#pragma once

#include <uisfx/pipeline/watcher.hpp>

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "inspector.hpp"
#include "session.hpp"
#include "web/server.hpp"

namespace uisfx::studio {

/// Turns the page's requests into the session's calls, and tells the page what follows from them.
/// Thread-safe.
class Api {
 public:
  explicit Api(const Options& options);

  Reply answer(const Request& request);
  /// For one thread at a time.
  void tick();

  bool playsOnDevice();
  std::vector<UnsavedValue> unsaved();

 private:
  /// Rendering and measuring, which leave the session free meanwhile.
  std::optional<Reply> inspect(const Request& request);
  std::optional<Reply> read(const Request& request);
  // Each returns JSON, or nothing for a command that is not its own.
  std::optional<std::string> play(const Request& request);
  std::optional<std::string> edit(const Request& request);

  PackPtr versionNamedIn(const Request& request);
  void takeSave(const pipeline::PackUpdate& update);
  void sendState();
  void sendActivity();

  std::mutex mutex_;
  Session session_;
  pipeline::Watcher watcher_;
  Inspector inspector_;
  Broadcast events_;
  std::vector<int> revisions_;
  std::string sentState_;
  /// The selection on the page, which is played when a save changes it.
  std::string selectedPack_;
  std::string selectedCue_;
};

}  // namespace uisfx::studio
