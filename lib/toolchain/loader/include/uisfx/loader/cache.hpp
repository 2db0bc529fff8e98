#pragma once

#include <uisfx/engine/pack.hpp>
#include <uisfx/loader/source.hpp>

#include <atomic>
#include <cstdint>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace uisfx::loader {

/// Loaded sounds by pack, cue and sample rate. Any thread but the audio thread may use it.
class Cache {
 public:
  /// Adds a pack under its `info.name`, or replaces it. With `changedCues`, the sounds of its other
  /// cues stay loaded.
  void add(Source source, const std::optional<std::vector<std::string>>& changedCues = {});
  /// Forgets a pack. Does nothing for one that is not there.
  void remove(const std::string& pack);
  bool has(const std::string& pack) const;
  /// Drops a pack's sounds, which are loaded again when they are needed.
  void unload(const std::string& pack);

  // These throw Error, with the nearest name, for a pack that was not added.

  std::shared_ptr<const Source> source(const std::string& pack) const;
  /// Null if it is not loaded.
  engine::Takes find(const std::string& pack, const std::string& cue, int sampleRate) const;
  /// Loads it if need be. Null if the pack has no such cue.
  engine::Takes load(const std::string& pack, const std::string& cue, int sampleRate);

  /// Goes up with every change.
  std::uint64_t version() const { return version_; }

 private:
  struct Entry {
    std::shared_ptr<const Source> source;
    std::map<std::string, std::map<int, engine::Takes>> cues;
  };
  const Entry& entry(const std::string& pack) const;

  mutable std::mutex mutex_;
  std::map<std::string, Entry> packs_;
  std::atomic<std::uint64_t> version_ = 0;
};

/// Loads sounds into a cache on a thread of its own. Destroying it cancels it.
class Preload {
 public:
  /// No `cues` means all of them. Throws Error for an unknown pack or cue.
  Preload(std::shared_ptr<Cache> cache, const std::string& pack, int sampleRate,
          std::vector<std::string> cues = {});
  ~Preload() { cancel(); }

  /// Stops after the sound in hand. What has been loaded stays.
  void cancel() { cancelled_ = true; }
  bool finished() const;
  /// Waits, and throws the Error that stopped it, if one did.
  void wait() const { work_.get(); }

  std::size_t loaded() const { return loaded_; }
  std::size_t total() const { return cues_.size(); }

 private:
  std::vector<std::string> cues_;
  std::atomic<bool> cancelled_ = false;
  std::atomic<std::size_t> loaded_ = 0;
  std::shared_future<void> work_;  ///< Last, so that its thread ends before the rest goes.
};

}  // namespace uisfx::loader
