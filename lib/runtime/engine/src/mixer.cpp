#include <uisfx/engine/mixer.hpp>

#include <algorithm>
#include <atomic>
#include <utility>

#include "command_queue.hpp"
#include "limiter.hpp"
#include "playhead.hpp"
#include "voice_mix.hpp"

// voices -> their categories' buses -> other buses -> master bus -> volume -> limiter
namespace uisfx::engine {

/// All that comes after the voices, from the frame `since` on.
struct MixSetting {
  Frame since = -1;
  Graph* graph = nullptr;
  float volume = 1;
};

struct Mixer::State {
  State(CommandQueue& commands, const Config& config)
      : queue(commands),
        timing(config.sampleRate),
        voices(static_cast<std::size_t>(config.slots)),
        tails(voices.size()) {
    prepareToReadClips();
    // One a frame of the glide, and the one before them.
    settings.reserve(static_cast<std::size_t>(timing.glide) + 2);
    settings.push_back({.volume = static_cast<float>(config.volume)});
    if (config.limiter) limiter.emplace(config.sampleRate);
  }

  CommandQueue& queue;
  Timing timing;
  std::vector<Voice> voices;
  std::vector<Voice> tails;
  std::size_t slotsUsed = 0;
  Frame nextCut = kNever;            ///< No cut falls before this.
  std::vector<MixSetting> settings;  ///< The last is in force; voices still glide from the others.
  std::optional<Limiter> limiter;
  std::atomic<Frame> position = 0;

  void forgetOldSettings(Frame now) {
    auto kept = settings.begin();
    while (kept + 1 != settings.end() && kept[1].since + timing.glide <= now) ++kept;
    settings.erase(settings.begin(), kept);
  }

  MixSetting& newSetting(Frame now) {
    forgetOldSettings(now);
    if (settings.back().since != now) settings.push_back(settings.back());
    settings.back().since = now;
    return settings.back();
  }

  void setVoice(std::uint32_t slot, const Voice& voice, Frame now) {
    if (voice.tailEnd > std::max(now, voices[slot].tailEnd)) {
      tails[slot] = voices[slot].tail(now, timing);
    }
    voices[slot] = voice;
    nextCut = std::min(nextCut, voice.cut.at);
    slotsUsed = std::max<std::size_t>(slotsUsed, slot + 1);
  }

  void applyCuts(Frame now) {
    if (now < nextCut) return;
    nextCut = kNever;
    for (Voice& voice : std::span(voices).first(slotsUsed)) {
      if (voice.cut.at <= now) voice = voice.afterCut(timing);
      nextCut = std::min(nextCut, voice.cut.at);
    }
  }

  void setGraph(Graph* graph, Frame now) {
    for (Ducker& ducker : graph->ducks) ducker.takeOver();
    newSetting(now).graph = graph;
  }

  /// Moves the duckers through a block, which it ends early where a voice starts or ends.
  Frame advanceDuckers(Frame begin, Frame until) {
    const auto ducks = [](const MixSetting& each) {
      return each.graph && !each.graph->ducks.empty();
    };
    if (std::ranges::none_of(settings, ducks)) return until;
    const auto used = std::span(voices).first(slotsUsed);
    for (const Voice& voice : used) {
      for (const Frame edge : {voice.heardFrom, voice.end()}) {
        if (edge > begin) until = std::min(until, edge);
      }
    }
    for (std::size_t i = 0; i < settings.size(); ++i) {
      if (!ducks(settings[i]) || (i > 0 && settings[i].graph == settings[i - 1].graph)) continue;
      for (Ducker& ducker : settings[i].graph->ducks) {
        const bool triggered = std::ranges::any_of(used, [&](const Voice& voice) {
          return !voice.pausedAge && voice.heardFrom <= begin && begin < voice.end() &&
                 ducker.isTriggeredBy(voice.category);
        });
        ducker.advance(triggered && settings.back().volume > 0,
                       static_cast<std::size_t>(until - begin));
      }
    }
    return until;
  }

  /// Applies the commands that are due, and returns when the next one is.
  Frame applyCommands(Frame now) {
    for (const Command* command; (command = queue.front()) != nullptr; queue.pop()) {
      if (command->frame > now) return command->frame;
      if (command->kind == Command::Kind::SetVolume) newSetting(now).volume = command->volume;
      if (command->kind == Command::Kind::SetGraph) setGraph(command->graph, now);
      if (command->kind == Command::Kind::SetVoice) setVoice(command->slot, command->voice, now);
    }
    return kNever;
  }

  /// What `graph` makes of the voices that were heard before `frame`; null if there are none.
  const StereoBlock* mixThrough(Graph* graph, Frame frame, Frame begin, std::size_t frames) const {
    bool any = false;
    const auto add = [&](const Voice& voice) {
      if (voice.pausedAge || voice.end() <= begin || voice.heardFrom >= frame) return;
      if (!std::exchange(any, true)) graph->clear();
      mixVoice(voice, begin, frames, graph->inputOf(voice.category, frames));
    };
    for (std::size_t slot = 0; slot < slotsUsed; ++slot) {
      if (voices[slot].tailEnd > begin) add(tails[slot]);
      add(voices[slot]);
    }
    return any ? &graph->pour(frames) : nullptr;
  }

  /// A new setting holds at once. For the voices that were sounding, the step that this makes is
  /// put back and faded away, so gains, routes and soft clips all glide, and only for them.
  void addGlide(StereoBlock& mix, const MixSetting& before, const MixSetting& after, Frame begin,
                std::size_t wanted) const {
    const Frame left = after.since + timing.glide - begin;
    const std::size_t frames = std::min(wanted, static_cast<std::size_t>(left));
    const StereoBlock* old = mixThrough(before.graph, after.since, begin, frames);
    if (old == nullptr) return;
    const StereoBlock* next =
        after.graph == before.graph ? old : mixThrough(after.graph, after.since, begin, frames);
    for (std::size_t i = 0; i < frames; ++i) {
      const float share =
          static_cast<float>(left - static_cast<Frame>(i)) / static_cast<float>(timing.glide);
      mix.left[i] += share * (old->left[i] * before.volume - next->left[i] * after.volume);
      mix.right[i] += share * (old->right[i] * before.volume - next->right[i] * after.volume);
    }
  }

  void mixBlock(Frame begin, std::size_t frames, float* stereo) {
    StereoBlock mix;
    mix.clear(frames);
    const MixSetting& setting = settings.back();
    if (const StereoBlock* master = mixThrough(setting.graph, kNever, begin, frames)) {
      accumulate(mix, 0, master->source(), frames, setting.volume, setting.volume);
    }
    for (std::size_t i = 1; i < settings.size(); ++i) {
      addGlide(mix, settings[i - 1], settings[i], begin, frames);
    }
    if (limiter) return limiter->process(mix, frames, stereo);
    for (std::size_t i = 0; i < frames; ++i) {
      stereo[2 * i] = mix.left[i];
      stereo[2 * i + 1] = mix.right[i];
    }
  }
};

Mixer::Mixer(CommandQueue& queue, const Config& config)
    : state_(std::make_unique<State>(queue, config)) {}

Mixer::~Mixer() = default;

void Mixer::render(std::span<float> stereo) noexcept {
  const Frame begin = state_->position.load(std::memory_order_relaxed);
  const Frame end = begin + static_cast<Frame>(stereo.size() / 2);
  state_->queue.claim(end - begin);
  for (Frame now = begin;;) {
    state_->applyCuts(now);
    const Frame nextCommand = state_->applyCommands(now);
    if (now == end) break;
    state_->forgetOldSettings(now);
    const Frame until = state_->advanceDuckers(
        now, std::min({nextCommand, state_->nextCut, end, now + Frame{kBlockFrames}}));
    state_->mixBlock(now, static_cast<std::size_t>(until - now),
                     &stereo[2 * static_cast<std::size_t>(now - begin)]);
    now = until;
  }
  state_->position.store(end, std::memory_order_release);
}

void Mixer::restart(const Config& config, Frame frame) {
  auto next = std::make_unique<State>(state_->queue, config);
  next->queue.restartAt(frame);
  next->position = frame;
  state_ = std::move(next);
}

Frame Mixer::position() const noexcept { return state_->position.load(std::memory_order_acquire); }

Frame Mixer::latency() const noexcept { return state_->limiter ? state_->limiter->latency() : 0; }

}  // namespace uisfx::engine
