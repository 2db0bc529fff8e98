#include "control.hpp"

#include <uisfx/core/error.hpp>

#include <algorithm>
#include <cmath>

namespace uisfx::engine {
namespace {

constexpr int kLongestQueue = 32768;

Config heldToRanges(Config config) {
  if (config.sampleRate < 8000 || config.sampleRate > 192000) {
    throw Error("the engine runs at 8000 to 192000 Hz, not " + std::to_string(config.sampleRate));
  }
  config.voices = std::clamp(config.voices, 1, kMostVoices);
  config.slots = std::clamp(config.slots, 1, kMostSlots);
  // The largest batch edits every voice and the graph.
  config.queue = std::clamp(config.queue, config.slots + 1, kLongestQueue);
  config.volume = std::isnan(config.volume) ? 1 : std::clamp(config.volume, 0.0, kLoudestVolume);
  if (config.cooldown && std::isnan(config.cooldown->value)) config.cooldown.reset();
  if (config.cooldown) config.cooldown = std::clamp(*config.cooldown, {0}, kLongestCooldown);
  return config;
}

}  // namespace

// The reserve lets each voice be stopped, and then have its fade shortened by disabling.
EngineState::EngineState(const Config& wanted)
    : config(heldToRanges(wanted)),
      timing(config.sampleRate),
      queue(static_cast<std::size_t>(config.queue), 2 * static_cast<std::size_t>(config.slots)),
      mixer(queue, config),
      pool(static_cast<std::size_t>(config.slots)),
      volume(config.volume),
      notices(Engine::kNoticesKept) {}

void EngineState::advanceTo(Frame frame) {
  now = std::clamp(frame, now, kLastFrame);
  while (const auto ended = pool.releaseEnded(now)) {
    const bool stopped = pool[ended->slot].voice.stopped.has_value();
    announce(
        noticeAbout(stopped ? Notice::Kind::Faded : Notice::Kind::End, ended->slot, ended->end));
  }
}

void EngineState::adopt(std::size_t commands) {
  for (std::size_t i = 0; i < commands; ++i) {
    const Command& command = queue.published(i);
    if (command.kind != Command::Kind::SetVoice) continue;

    const Voice& before = pool[command.slot].voice;
    const Voice& after = command.voice;
    if (after.stopped && !before.stopped) {
      Notice notice = noticeAbout(Notice::Kind::Stop, command.slot, now);
      notice.reason = *after.stopped;
      notice.end = after.end();
      announce(notice);
    } else if (after.pausedAge != before.pausedAge && after.end() > now) {
      const auto kind = after.pausedAge ? Notice::Kind::Pause : Notice::Kind::Resume;
      announce(noticeAbout(kind, command.slot, now));
    } else if (after.newest().audio != before.newest().audio) {
      Notice notice = noticeAbout(Notice::Kind::Migrate, command.slot, now);
      notice.frames = after.length();
      announce(notice);
    }
    tailsEnd = std::max(tailsEnd, after.tailEnd);
    pool.update(command.slot, after);
  }
  advanceTo(now);
}

Notice EngineState::noticeAbout(Notice::Kind kind, std::uint32_t slot, Frame frame) const {
  return {.kind = kind,
          .take = static_cast<int>(pool[slot].take) + 1,
          .frame = frame,
          .cue = registry.cues[pool[slot].cue],
          .id = pool[slot].id,
          .handle = pool.handleOf(slot)};
}

}  // namespace uisfx::engine
