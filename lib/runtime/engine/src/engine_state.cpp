#include "engine_state.hpp"

#include <algorithm>
#include <cmath>

namespace uisfx::engine {
namespace {

constexpr int kLongestQueue = 32768;

Config heldToRanges(Config config) {
  config.sampleRate = std::clamp(config.sampleRate, kLowestSampleRate, kHighestSampleRate);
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
      schedule(static_cast<std::size_t>(config.slots)),
      volume(config.volume),
      notices(BasicEngine::kNoticesKept) {}

void EngineState::advanceTo(Frame frame) {
  const Frame target = std::clamp(frame, now, kLastFrame);
  while (schedule.nextDue() <= target) {
    now = schedule.nextDue();
    releaseEnded();
    schedule.carryOut(*this);
  }
  now = target;
  releaseEnded();
}

void EngineState::releaseEnded() {
  while (const auto ended = pool.releaseEnded(now)) {
    const bool stopped = pool[ended->slot].voice.stopped.has_value();
    announce(
        noticeAbout(stopped ? Notice::Kind::Faded : Notice::Kind::End, ended->slot, ended->end));
  }
}

void EngineState::adopt(std::size_t first, std::size_t end) {
  for (std::size_t i = first; i < end; ++i) {
    const Command& command = queue.published(i);
    if (command.kind == Command::Kind::SetVoice) adopt(command.slot, command.voice);
  }
  releaseEnded();
  schedule.findNextDue(pool);
}

void EngineState::adopt(std::uint32_t slot, const Voice& after) {
  const Voice& before = pool[slot].voice;
  if (after.stopped && !before.stopped) {
    Notice notice = noticeAbout(Notice::Kind::Stop, slot, now);
    notice.reason = *after.stopped;
    notice.end = after.end();
    announce(notice);
  } else if (after.pausedAge != before.pausedAge && after.end() > now) {
    announce(noticeAbout(after.pausedAge ? Notice::Kind::Pause : Notice::Kind::Resume, slot, now));
  } else if (after.newest().audio != before.newest().audio) {
    Notice notice = noticeAbout(Notice::Kind::Migrate, slot, now);
    notice.frames = after.length();
    announce(notice);
  }
  tailsEnd = std::max(tailsEnd, after.tailEnd);
  pool.update(slot, after);
}

void EngineState::recordStart(std::uint32_t slot, Retrigger retrigger) {
  Notice notice = noticeAbout(Notice::Kind::Play, slot, now);
  notice.start = pool[slot].voice.origin;
  notice.frames = pool[slot].voice.length();
  announce(notice);
  tally.countPeaks(pool.active());

  CueHistory& history = registry.history[pool[slot].cue];
  history.acceptedAt = now;
  history.latest = notice.handle;
  if (retrigger != Retrigger::Overlap) history.current = notice.handle;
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
