#pragma once

#include <uisfx/engine/engine.hpp>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

// Packs of trivial sounds, and an engine that tests step by hand.
namespace uisfx::test {

using engine::Frame;

inline constexpr Frame kMs = 48;

inline Audio constant(float level, Frame frames) {
  return {48000, {std::vector<float>(static_cast<std::size_t>(frames), level)}};
}

/// Sample n is (n + 1) * `step`, so that the output shows which frame was read.
inline Audio staircase(Frame frames, float step = 0x1p-16F) {
  Audio audio = constant(0, frames);
  for (std::size_t i = 0; i < audio.frames(); ++i) {
    audio.channels[0][i] = static_cast<float>(i + 1) * step;
  }
  return audio;
}

inline engine::Takes takesOf(std::vector<Audio> takes) {
  return std::make_shared<const std::vector<Audio>>(std::move(takes));
}

struct TestCue {
  std::string name;
  Audio sound = constant(0.0625F, 1000 * kMs);
  std::string category = "ui";
  bool loop = false;
  CueRules rules;
};

inline void addTestPack(engine::Engine& engine, const std::string& name,
                        const std::vector<TestCue>& cues, const MixRules& mix = {}) {
  engine::PackInfo info{name, {}, mix};
  for (const TestCue& cue : cues)
    info.cues.push_back({cue.name, cue.category, cue.loop, cue.rules});
  engine.addPack(info);
  for (const TestCue& cue : cues) engine.store(name, cue.name, takesOf({cue.sound}));
}

/// With no limiter a sample comes out on its own frame, so tests can act between any two.
inline engine::Config withoutLimiter(engine::Config config = {}) {
  config.limiter = false;
  return config;
}

class Rig : public engine::Engine {
 public:
  explicit Rig(const std::vector<TestCue>& cues, const engine::Config& config = {},
               const MixRules& mix = {})
      : Engine(withoutLimiter(config)) {
    addTestPack(*this, "first", cues, mix);
  }

  /// Renders up to, but not including, `frame`.
  void runTo(Frame frame) {
    const std::size_t done = stereo.size();
    stereo.resize(std::max(done, 2 * static_cast<std::size_t>(frame)));
    mixer().render(std::span(stereo).subspan(done));
  }

  float left(Frame frame) { return sample(frame, 0); }
  float right(Frame frame) { return sample(frame, 1); }

  /// All the notices of one kind so far.
  std::vector<engine::Notice> seen(engine::Notice::Kind kind) {
    while (const auto notice = nextNotice()) notices_.push_back(*notice);
    std::vector<engine::Notice> found = notices_;
    std::erase_if(found, [&](const engine::Notice& notice) { return notice.kind != kind; });
    return found;
  }
  std::vector<engine::Notice> plays() { return seen(engine::Notice::Kind::Play); }
  std::vector<engine::Notice> stops() { return seen(engine::Notice::Kind::Stop); }

  std::vector<float> stereo;

 private:
  float sample(Frame frame, std::size_t channel) {
    runTo(frame + 1);
    return stereo[2 * static_cast<std::size_t>(frame) + channel];
  }

  std::vector<engine::Notice> notices_;
};

inline const engine::PlayOptions kOverlap{.retrigger = Retrigger::Overlap};

}  // namespace uisfx::test
