#include <uisfx/loader/player.hpp>

#include <utility>

namespace uisfx::loader {

Player::Player(const engine::Config& config, std::shared_ptr<Cache> cache)
    : engine_(config), cache_(std::move(cache)) {}

void Player::add(Source source) {
  const std::string pack = source.info.name;
  cache_->add(std::move(source));
  given_.try_emplace(pack);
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
  for (const auto& [pack, given] : given_) {
    if (!giveRules(pack) || (pack == engine_.pack() && !giveLoops(pack))) return;
    for (const engine::CueInfo& cue : given.source->info.cues) {
      const auto takes = cache_->find(pack, cue.name, engine_.config().sampleRate);
      if (!giveSound(pack, cue.name, takes)) return;
    }
  }
  cacheVersion_ = version;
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
