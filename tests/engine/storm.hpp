#pragma once

#include <uisfx/core/random.hpp>

#include <array>
#include <string>

#include "engine/rig.hpp"

// Random packs and random requests, for the tests that look for broken invariants and data races.
namespace uisfx::test {

inline const std::array<std::string, 8> kStormCues{"a", "b", "c", "d", "e", "f", "g", "h"};
inline const std::array<std::string, 3> kStormCategories{"x", "y", "z"};
inline const std::array<std::string, 3> kStormPacks{"p", "q", "r"};

class Storm {
 public:
  /// With `smooth`, every sound is a constant that outlasts the test, and only fades shape it.
  Storm(engine::Engine& engine, std::uint64_t seed, bool smooth = false)
      : engine_(engine), random_(seed), smooth_(smooth) {
    for (std::size_t i = 0; i < kStormCues.size(); ++i) {
      CueRules rules{.cooldown = {chance(0.3) ? random_.between(0, 0.01) : 0},
                     .limit = maybeLimit(),
                     .priority = static_cast<int>(random_.below(3))};
      if (i == 2 || i == 7) rules.distance = DistanceRange{1, 10, pickOf<Rolloff>(2)};
      info.cues.push_back({kStormCues[i], pick(kStormCategories), smooth || i >= 6, rules});
    }
    for (const std::string& category : kStormCategories) {
      info.mix.categories[category] = {maybeLimit(), {random_.between(0.015, 0.05)}};
    }
    info.mix.buses["x"].ducks = {{"y", {-9}, {0.02}, {0.05}}, {"z", {-20}, {0.04}, {0.02}}};
    for (const std::string& pack : kStormPacks) {
      info.name = pack;
      engine.addPack(info);
      for (const std::string& cue : kStormCues) engine.store(pack, cue, newTakes());
    }
  }

  /// Makes one request, which depends on `seed` and on the handles that earlier plays returned.
  void strike(std::uint64_t seed) {
    random_ = Random(seed);
    engine::Handle& handle = handles_[random_.below(handles_.size())];
    const auto kind = random_.below(100);
    if (kind < 8) {
      engine_.changeVoice(handle, newChange());
    } else if (kind < 58) {
      const std::string& cue = pick(kStormCues);
      handle = engine_.play(cue, newOptions()).handle;
    } else if (kind < 68) {
      engine_.stop(handle, chance(0.5) ? engine::kUsualStop : newFade());
    } else if (kind < 74) {
      engine_.setPack(pick(kStormPacks));
    } else if (kind < 78) {
      engine_.setVolume(random_.between(0, smooth_ ? 1 : 3));
    } else if (kind < 84) {
      engine_.moveEmitter(1, newPosition());
    } else if (kind < 87) {
      const std::string& cue = pick(kStormCues);
      engine_.store(engine_.pack(), cue, newTakes());
    } else if (kind < 89) {
      const Decibels gain{random_.between(-20, smooth_ ? 0 : 12)};
      const bool softClip = !smooth_ && chance(0.3);
      engine_.changeBus(pick(kStormCategories), {gain, chance(0.1), softClip});
    } else if (kind < 90) {
      engine_.setListener({newPosition()});
    } else if (kind < 91) {
      engine_.removeEmitter(1);
    } else if (!smooth_) {
      pauseOrResume(handle);
    }
  }

  engine::PackInfo info;

 private:
  bool chance(double share) { return random_.unit() < share; }
  template <class Enum>
  Enum pickOf(std::uint64_t count) {
    return static_cast<Enum>(random_.below(count));
  }
  template <std::size_t kCount>
  const std::string& pick(const std::array<std::string, kCount>& names) {
    return names[random_.below(kCount)];
  }

  std::optional<VoiceLimit> maybeLimit() {
    if (chance(0.5)) return std::nullopt;
    return VoiceLimit{1 + static_cast<int>(random_.below(4)), pickOf<WhenFull>(3)};
  }
  engine::Vec3 newPosition() { return {random_.between(-8, 8), 0, random_.between(-8, 8)}; }
  engine::Fade newFade() { return {{random_.between(0.015, 0.04)}, pickOf<engine::Curve>(3)}; }

  engine::Takes newTakes() {
    std::vector<Audio> takes(1 + random_.below(3));
    for (Audio& take : takes) {
      take = constant(static_cast<float>(random_.between(0, 0.01)),
                      1 + static_cast<Frame>(random_.below(chance(0.1) ? 4 : 3000)));
      take.channels.resize(1 + random_.below(2), take.channels[0]);
      if (smooth_) continue;
      for (std::vector<float>& channel : take.channels) {
        for (float& sample : channel) sample = static_cast<float>(random_.between(-0.6, 0.6));
      }
    }
    return takesOf(std::move(takes));
  }

  engine::PlayOptions newOptions() {
    engine::PlayOptions options{.position = newPosition()};
    if (chance(0.5)) options.volume = random_.unit();
    if (chance(0.5)) options.pan = random_.between(-1, 1);
    if (chance(0.3)) options.rate = random_.between(0.25, 4);
    if (chance(0.7)) options.retrigger = pickOf<Retrigger>(3);
    if (chance(0.3) || smooth_) options.fadeIn = newFade();
    if (chance(0.5)) options.emitter = 1;
    if (chance(0.15)) options.delay = {random_.between(0, 0.03)};
    return options;
  }

  engine::VoiceChange newChange() {
    engine::VoiceChange change{.glide = {random_.between(0, 0.05)}};
    if (chance(0.5)) change.volume = random_.unit();
    if (chance(0.5)) change.pan = random_.between(-1, 1);
    if (chance(0.5)) change.rate = random_.between(0.25, 4);
    return change;
  }

  void pauseOrResume(engine::Handle handle) {
    const auto kind = random_.below(12);
    if (kind < 3) engine_.pause(handle);
    if (kind == 3) engine_.resume(handle);
    if (kind == 4) engine_.pauseCategory(pick(kStormCategories));
    if (kind > 4 && kind < 11) engine_.resumeCategory(pick(kStormCategories));
    if (kind == 11) {
      engine_.setEnabled(false);
      engine_.setEnabled(true);
    }
  }

  engine::Engine& engine_;
  Random random_;
  bool smooth_;
  std::array<engine::Handle, 8> handles_{};
};

}  // namespace uisfx::test
