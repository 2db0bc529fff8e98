#include <uisfx/core/error.hpp>
#include <uisfx/loader/player.hpp>

#include <algorithm>
#include <utility>

namespace uisfx::loader {

Player::Player(const engine::Config& config, std::shared_ptr<Cache> cache)
    : engine_(config), cache_(std::move(cache)) {}

void Player::add(Source source) {
  const std::string pack = source.info.name;
  // A pack that the engine refuses must not take a good one's place in the cache.
  engine_.addPack(source.info);
  cache_->add(std::move(source));
  given_.try_emplace(pack);
  cacheVersion_ = 0;
  std::exception_ptr failure;
  updatePack(pack, failure);
  if (failure) std::rethrow_exception(failure);
}

void Player::remove(const std::string& pack) {
  const auto given = given_.find(pack);
  // One that was only in the cache, or whose rules were refused, never reached the engine.
  if (given == given_.end() ? !cache_->has(pack) : given->second.source != nullptr)
    engine_.removePack(pack);
  given_.erase(pack);
  reported_.erase(pack);
}

void Player::setSampleRate(int sampleRate) {
  orThrow(engine::Engine::checkSampleRate(sampleRate));
  if (sampleRate == engine_.config().sampleRate) return;
  // Loading comes first, so that a failure changes nothing.
  for (const auto& [pack, given] : given_) {
    for (const auto& [cue, takes] : given.sounds) {
      if (takes && cache_->has(pack)) cache_->load(pack, cue, sampleRate);
    }
  }
  engine_.setSampleRate(sampleRate);
  for (auto& entry : given_) {
    for (auto& sound : entry.second.sounds) sound.second.reset();
  }
  cacheVersion_ = 0;
  update();
}

engine::Change Player::setPack(const std::string& pack) {
  if (!giveRules(pack) || !giveLoops(pack)) return engine::Change::QueueFull;
  return engine_.setPack(pack);
}

engine::PlayResult Player::play(const std::string& cue, const engine::PlayOptions& options) {
  load(cue);
  return engine_.play(cue, options);
}

void Player::load(const std::string& cue) {
  const std::string pack(engine_.pack());
  if (!given_.contains(pack)) return;
  if (const auto takes = cache_->load(pack, cue, engine_.config().sampleRate)) {
    if (giveRules(pack)) giveSound(pack, cue, takes);
  }
}

void Player::unload(const std::string& cue) {
  const std::string pack(engine_.pack());
  if (given_.contains(pack)) giveSound(pack, cue, nullptr);
}

Preload Player::preload(const std::string& pack, std::vector<std::string> cues) {
  return {cache_, pack, engine_.config().sampleRate, std::move(cues)};
}

void Player::update() {
  engine_.freeUnused();
  const std::uint64_t version = cache_->version();
  if (version == cacheVersion_) return;
  std::exception_ptr failure;
  bool done = true;
  for (auto entry = given_.begin(); entry != given_.end();) {
    const std::string pack = entry++->first;
    if (cache_->has(pack)) {
      done &= updatePack(pack, failure);
    } else {
      remove(pack);
    }
  }
  if (done) cacheVersion_ = version;
  if (failure) std::rethrow_exception(failure);
}

bool Player::updatePack(const std::string& pack, std::exception_ptr& failure) {
  const auto source = cache_->source(pack);
  // One bad sound holds up no other, and a bad pack is reported once.
  const auto attempt = [&](const auto& give) {
    try {
      return give();
    } catch (const Error&) {
      if (!failure && std::exchange(reported_[pack], source) != source) {
        failure = std::current_exception();
      }
      return true;
    }
  };
  if (!attempt([&] { return giveRules(pack); })) return false;
  if (given_.at(pack).source != source) return true;
  if (pack == engine_.pack() && !attempt([&] { return giveLoops(pack); })) return false;
  return std::ranges::all_of(source->info.cues, [&](const engine::CueInfo& cue) {
    const auto takes = cache_->find(pack, cue.name, engine_.config().sampleRate);
    return attempt([&] { return giveSound(pack, cue.name, takes); });
  });
}

bool Player::giveRules(const std::string& pack) {
  const auto source = cache_->source(pack);
  Given& given = given_[pack];
  if (given.source == source) return true;
  if (engine_.addPack(source->info) != engine::Change::Done) return false;
  // The engine keeps the sounds of the cues that remain, and so does this record of them.
  Given next{source};
  for (const engine::CueInfo& cue : source->info.cues) {
    next.sounds[cue.name] = given.sounds[cue.name];
  }
  given = std::move(next);
  cacheVersion_ = 0;
  return true;
}

bool Player::giveSound(const std::string& pack, const std::string& cue,
                       const engine::Takes& takes) {
  auto& sounds = given_.at(pack).sounds;
  const auto given = sounds.find(cue);
  if (given == sounds.end() || given->second == takes) return true;
  if (engine_.store(pack, cue, takes) != engine::Change::Done) return false;
  given->second = takes;
  return true;
}

bool Player::giveLoops(const std::string& pack) {
  for (const engine::VoiceView& voice : engine_.voices()) {
    if (!voice.loop) continue;
    const std::string cue(voice.cue);
    if (!giveSound(pack, cue, cache_->load(pack, cue, engine_.config().sampleRate))) return false;
  }
  return true;
}

}  // namespace uisfx::loader
