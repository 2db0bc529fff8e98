#include <algorithm>
#include <array>
#include <map>
#include <string>

#include "handles.hpp"
#include "structs.hpp"

// What the engine tells the app: states, voices, notices and statistics.
using namespace uisfx;

namespace {

static_assert(UISFX_NOTICE_SCHEDULE == static_cast<int>(engine::Notice::Kind::Schedule));
static_assert(UISFX_REASON_EMITTER_REMOVED == static_cast<int>(engine::StopReason::EmitterRemoved));

/// In the order of their constants.
constexpr std::array kStates{engine::VoiceState::Ended, engine::VoiceState::Waiting,
                             engine::VoiceState::Playing, engine::VoiceState::Paused,
                             engine::VoiceState::Fading};

uisfx_state constantOf(engine::VoiceState state) {
  return static_cast<uisfx_state>(std::ranges::find(kStates, state) - kStates.begin());
}

template <class Pick>
uisfx_result readStatistic(const uisfx_engine* engine, int64_t* count, Pick pick) {
  return c::call(engine, {{count, "count"}}, [&] {
    *count = 0;
    const std::optional<engine::Statistics> statistics = engine->basic.statistics();
    if (!statistics) {
      return c::fail(UISFX_ERROR_UNSUPPORTED, {"this build has UISFX_ENGINE_STATISTICS off"});
    }
    *count = static_cast<int64_t>(pick(*statistics));
    return UISFX_OK;
  });
}

int peakOf(const std::map<std::string, int>& peaks, const char* name) {
  const auto found = peaks.find(name);
  return found == peaks.end() ? 0 : found->second;
}

}  // namespace

uisfx_state uisfx_voice_state(uisfx_engine* engine, uisfx_voice voice) {
  if (!c::usable(engine)) return UISFX_STATE_ENDED;
  return constantOf(engine->basic.state(c::handleOf(voice)));
}

const char* uisfx_state_name(uisfx_state state) {
  const auto at = static_cast<std::size_t>(state);
  return at < kStates.size() ? engine::nameOf(kStates[at]).data() : "unknown";
}

const char* uisfx_reason_name(uisfx_reason reason) {
  if (reason < 0 || reason > UISFX_REASON_EMITTER_REMOVED) return "unknown";
  return engine::nameOf(static_cast<engine::StopReason>(reason)).data();
}

uisfx_result uisfx_voices(uisfx_engine* engine, uisfx_voice_info* voices, int32_t capacity,
                          size_t size, int32_t* count) {
  return c::call(engine, {{count, "count"}}, [&] {
    *count = 0;
    if (capacity < 0) return c::fail(UISFX_ERROR_INVALID_ARGUMENT, {"`capacity` is negative"});
    if (capacity > 0) {
      if (const uisfx_result result = c::checkRoom(voices, size, "voices")) return result;
    }
    const std::vector<engine::VoiceView> views = engine->basic.voices();
    *count = static_cast<int32_t>(views.size());
    for (std::size_t i = 0; i < static_cast<std::size_t>(std::min(*count, capacity)); ++i) {
      const engine::VoiceView& view = views[i];
      c::writeStruct(uisfx_voice_info{.voice = c::voiceOf(view.handle),
                                      .id = view.id,
                                      .remaining = view.remaining,
                                      .progress = view.progress,
                                      .cue = c::textOf(view.cue),
                                      .category = c::textOf(view.category),
                                      .state = constantOf(view.state),
                                      .loop = view.loop,
                                      .take = view.take},
                     reinterpret_cast<char*>(voices) + i * size, size);
    }
    return UISFX_OK;
  });
}

uisfx_result uisfx_next_notice(uisfx_engine* engine, uisfx_notice* notice, size_t size) {
  if (const uisfx_result result = c::checkEngine(engine)) return result;
  if (const uisfx_result result = c::checkRoom(notice, size, "notice")) return result;
  const std::optional<engine::Notice> next = engine->basic.nextNotice();
  if (!next) return UISFX_EMPTY;
  c::writeStruct(uisfx_notice{.kind = static_cast<uisfx_notice_kind>(next->kind),
                              .outcome = c::codeOf(next->outcome),
                              .reason = static_cast<uisfx_reason>(next->reason),
                              .take = next->take,
                              .frame = next->frame,
                              .id = next->id,
                              .voice = c::voiceOf(next->handle),
                              .start = next->start,
                              .frames = next->frames,
                              .end = next->end,
                              .cue = c::textOf(next->cue)},
                 notice, size);
  return UISFX_OK;
}

uisfx_result uisfx_count_plays(const uisfx_engine* engine, uisfx_result outcome, int64_t* count) {
  for (std::size_t i = 0; i < engine::kOutcomeCount; ++i) {
    if (c::codeOf(static_cast<engine::Outcome>(i)) != outcome) continue;
    return readStatistic(engine, count, [&](const auto& all) { return all.outcomes[i]; });
  }
  return c::fail(UISFX_ERROR_INVALID_ARGUMENT,
                 {"'", uisfx_result_name(outcome), "' is not an outcome of a play"});
}

uisfx_result uisfx_count_evictions(const uisfx_engine* engine, int64_t* count) {
  return readStatistic(engine, count, [](const auto& all) { return all.evictions; });
}

uisfx_result uisfx_peak_voices(const uisfx_engine* engine, int64_t* count) {
  return readStatistic(engine, count, [](const auto& all) { return all.peakVoices; });
}

uisfx_result uisfx_peak_voices_of_cue(const uisfx_engine* engine, const char* cue, int64_t* count) {
  if (cue == nullptr) return c::failForNull("cue");
  return readStatistic(engine, count, [&](const auto& all) { return peakOf(all.peakByCue, cue); });
}

uisfx_result uisfx_peak_voices_of_category(const uisfx_engine* engine, const char* category,
                                           int64_t* count) {
  if (category == nullptr) return c::failForNull("category");
  return readStatistic(engine, count,
                       [&](const auto& all) { return peakOf(all.peakByCategory, category); });
}
