#include <uisfx/engine/outcome.hpp>

#include <array>

namespace uisfx::engine {
namespace {

struct OutcomeWords {
  std::string_view name;
  std::string_view meaning;
};

constexpr std::array<OutcomeWords, kOutcomeCount> kOutcomeWords{{
    {"started", "playing"},
    {"unknown-cue", "the pack has no such cue"},
    {"not-loaded", "its sound is not loaded yet"},
    {"invalid-options", "an option is not a number, or a positioned cue has no position"},
    {"disabled", "sound is switched off"},
    {"cooldown", "too soon after its last play"},
    {"out-of-range", "too far from the listener"},
    {"already-playing", "it is playing and ignores retriggers"},
    {"cue-limit", "the cue has all the voices it may"},
    {"category-limit", "its category has all the voices it may"},
    {"outranked", "every voice has a higher priority"},
    {"no-free-voice", "every slot is playing or fading out"},
    {"queue-full", "the mixer has not caught up"},
    {"scheduled", "it is due later"},
}};

constexpr std::array<std::string_view, 8> kStopReasonNames{
    "stopped", "restarted", "cue-limit",    "category-limit",
    "stolen",  "disabled",  "out-of-range", "emitter-removed"};

constexpr std::array<std::string_view, 5> kVoiceStateNames{"waiting", "playing", "paused", "fading",
                                                           "ended"};

}  // namespace

std::string_view nameOf(Outcome outcome) {
  return kOutcomeWords[static_cast<std::size_t>(outcome)].name;
}

std::string_view nameOf(StopReason reason) {
  return kStopReasonNames[static_cast<std::size_t>(reason)];
}

std::string_view nameOf(VoiceState state) {
  return kVoiceStateNames[static_cast<std::size_t>(state)];
}

std::string_view explain(Outcome outcome) {
  return kOutcomeWords[static_cast<std::size_t>(outcome)].meaning;
}

}  // namespace uisfx::engine
