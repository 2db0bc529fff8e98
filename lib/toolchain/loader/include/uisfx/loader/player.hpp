#pragma once

#include <uisfx/engine/engine.hpp>
#include <uisfx/loader/cache.hpp>

#include <exception>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace uisfx::loader {

/// An engine that fetches sounds from a cache when they are first needed. Use it from the engine's
/// control thread. Its members may read files and throw Error, which the engine's own do not.
class Player {
 public:
  explicit Player(const engine::Config& config = {},
                  std::shared_ptr<Cache> cache = std::make_shared<Cache>());

  engine::Engine& engine() { return engine_; }
  Cache& cache() { return *cache_; }

  /// Adds a pack to the cache, or replaces it. The first becomes current. If its rules are refused,
  /// nothing changes.
  void add(Source source);
  /// Takes a pack from the engine. cache().remove() also frees its sounds, and takes it from every
  /// player at their next update().
  void remove(const std::string& pack);
  /// As Engine::setSampleRate(), and the sounds that were ready are ready again at the new rate.
  void setSampleRate(int sampleRate);
  /// Switches to a pack in the cache, having loaded its versions of the running loops.
  engine::Change setPack(const std::string& pack);
  engine::PlayResult play(const std::string& cue, const engine::PlayOptions& options = {});
  /// Makes a cue of the current pack ready for engine().play().
  void load(const std::string& cue);
  /// Takes it from the engine again, though not from the cache.
  void unload(const std::string& cue);

  /// Starts to load `cues`, or all of them, in the background.
  Preload preload(const std::string& pack, std::vector<std::string> cues = {});
  /// Hands the engine what has changed in the cache: preloaded sounds, and replaced packs, whose
  /// running loops crossfade to their new sound. Cheap when nothing has. If a pack has a fault, it
  /// does the rest and throws, once.
  void update();

 private:
  struct Given {
    std::shared_ptr<const Source> source;
    std::map<std::string, engine::Takes> sounds;
  };

  // Each returns false if the engine's queue was full.
  bool updatePack(const std::string& pack, std::exception_ptr& failure);
  bool giveRules(const std::string& pack);
  bool giveSound(const std::string& pack, const std::string& cue, const engine::Takes& takes);
  bool giveLoops(const std::string& pack);

  engine::Engine engine_;
  std::shared_ptr<Cache> cache_;
  std::map<std::string, Given> given_;
  std::map<std::string, std::shared_ptr<const Source>> reported_;
  std::uint64_t cacheVersion_ = 0;
};

}  // namespace uisfx::loader
