#include <uisfx/engine/outcome.hpp>

#include <array>

namespace uisfx::engine {
namespace {

constexpr std::array<std::string_view, kOutcomeCount> kOutcomeNames{
    "started",   "unknown-cue",   "not-loaded",      "invalid-options", "disabled",
    "cooldown",  "out-of-range",  "already-playing", "cue-limit",       "category-limit",
    "outranked", "no-free-voice", "queue-full",      "scheduled"};

constexpr std::array<std::string_view, kOutcomeCount> kOutcomeMeanings{
    "playing",
    "the pack has no such cue",
    "its sound is not loaded yet",
    "an option is not a number, or a positioned cue has no position",
    "sound is switched off",
    "too soon after its last play",
    "too far from the listener",
    "it is playing and ignores retriggers",
    "the cue has all the voices it may",
    "its category has all the voices it may",
    "every voice has a higher priority",
    "every slot is playing or fading out",
    "the mixer has not caught up",
    "it is due later"};

constexpr std::array<std::string_view, 8> kStopReasonNames{
    "stopped", "restarted", "cue-limit",    "category-limit",
    "stolen",  "disabled",  "out-of-range", "emitter-removed"};

constexpr std::array<std::string_view, 5> kVoiceStateNames{"waiting", "playing", "paused", "fading",
                                                           "ended"};

}  // namespace

std::string_view nameOf(Outcome outcome) {
  return kOutcomeNames[static_cast<std::size_t>(outcome)];
}

std::string_view nameOf(StopReason reason) {
  return kStopReasonNames[static_cast<std::size_t>(reason)];
}

std::string_view nameOf(VoiceState state) {
  return kVoiceStateNames[static_cast<std::size_t>(state)];
}

std::string_view explain(Outcome outcome) {
  return kOutcomeMeanings[static_cast<std::size_t>(outcome)];
}

}  // namespace uisfx::engine
