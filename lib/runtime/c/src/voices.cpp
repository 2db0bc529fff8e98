#include "handles.hpp"
#include "structs.hpp"

// Starting, changing, stopping and placing voices.
using namespace uisfx;

namespace {

static_assert(UISFX_CURVE_EXPONENTIAL == static_cast<int>(engine::Curve::Exponential));

engine::Vec3 pointOf(const uisfx_vec3& point) { return {point.x, point.y, point.z}; }

uisfx_result checkCurve(uisfx_curve curve) {
  return c::checkChoice(curve, UISFX_CURVE_LINEAR, UISFX_CURVE_EXPONENTIAL, "curve");
}

uisfx_result readPlayOptions(const uisfx_play_options* from, engine::PlayOptions& options) {
  uisfx_play_options given = uisfx_default_play_options();
  if (const uisfx_result result = c::readOptions(from, given, "play_options")) return result;
  for (const uisfx_result result :
       {checkCurve(given.curve), c::checkChoice(given.loop, UISFX_UNSET, 1, "loop"),
        c::checkChoice(given.retrigger, UISFX_UNSET, UISFX_RETRIGGER_OVERLAP, "retrigger"),
        c::checkChoice(given.placement, 0, UISFX_PLACEMENT_EMITTER, "placement")}) {
    if (result != UISFX_OK) return result;
  }
  options = {.volume = given.volume,
             .pan = given.pan,
             .rate = given.rate,
             .cooldown = given.cooldown < 0 ? std::nullopt : std::optional(Seconds{given.cooldown}),
             .fadeIn = {{given.fade_in}, static_cast<engine::Curve>(given.curve)},
             .at = given.at,
             .delay = {given.delay}};
  if (given.loop != UISFX_UNSET) options.loop = given.loop != 0;
  if (given.retrigger != UISFX_UNSET) options.retrigger = static_cast<Retrigger>(given.retrigger);
  if (given.placement == UISFX_PLACEMENT_POSITION) options.position = pointOf(given.position);
  if (given.placement == UISFX_PLACEMENT_EMITTER) options.emitter = given.emitter;
  return UISFX_OK;
}

uisfx_result resultOfPlay(engine::Outcome outcome, std::string_view pack, std::string_view cue) {
  const uisfx_result code = c::codeOf(outcome);
  switch (code) {
    case UISFX_ERROR_UNKNOWN_CUE:
      if (pack.empty())
        return c::fail(code, {"no pack is current, so there is no cue '", cue, "'"});
      return c::fail(code, {"pack '", pack, "' has no cue '", cue, "'"});
    case UISFX_ERROR_NOT_LOADED:
      return c::fail(code, {"cue '", cue, "' of pack '", pack, "' needs uisfx_prepare() first"});
    case UISFX_ERROR_INVALID_OPTIONS:
      return c::fail(code, {"an option is NaN, or cue '", cue,
                            "' is positioned and `placement` gives it no position or emitter"});
    case UISFX_ERROR_QUEUE_FULL:
      return c::resultOf(engine::Change::QueueFull);
    default:
      return code;
  }
}

uisfx_result changeVoice(uisfx_engine* engine, uisfx_voice voice,
                         const engine::VoiceChange& change) {
  return c::request(engine, {},
                    [&] { return engine->basic.changeVoice(c::handleOf(voice), change); });
}

engine::Fade fadeOf(double time, uisfx_curve curve) {
  return {{time}, static_cast<engine::Curve>(curve)};
}

}  // namespace

uisfx_result uisfx_play(uisfx_engine* engine, const char* cue, const uisfx_play_options* options,
                        uisfx_voice* voice) {
  if (voice != nullptr) *voice = 0;
  return c::call(engine, {{cue, "cue"}}, [&] {
    engine::PlayOptions read;
    if (const uisfx_result result = readPlayOptions(options, read)) return result;
    if (const uisfx_result result = engine->packs.deliver(cue)) return result;
    const engine::PlayResult played = engine->basic.play(cue, read);
    if (voice != nullptr) *voice = c::voiceOf(played.handle);
    return resultOfPlay(played.outcome, engine->basic.pack(), cue);
  });
}

uisfx_result uisfx_set_voice_volume(uisfx_engine* engine, uisfx_voice voice, double volume,
                                    double glide) {
  return changeVoice(engine, voice, {.volume = volume, .glide = {glide}});
}

uisfx_result uisfx_set_voice_pan(uisfx_engine* engine, uisfx_voice voice, double pan,
                                 double glide) {
  return changeVoice(engine, voice, {.pan = pan, .glide = {glide}});
}

uisfx_result uisfx_set_voice_rate(uisfx_engine* engine, uisfx_voice voice, double rate,
                                  double glide) {
  return changeVoice(engine, voice, {.rate = rate, .glide = {glide}});
}

uisfx_result uisfx_stop(uisfx_engine* engine, uisfx_voice voice) {
  return c::request(engine, {}, [&] { return engine->basic.stop(c::handleOf(voice)); });
}

uisfx_result uisfx_stop_category(uisfx_engine* engine, const char* category) {
  return c::request(engine, {{category, "category"}},
                    [&] { return engine->basic.stopCategory(category); });
}

uisfx_result uisfx_stop_all(uisfx_engine* engine) {
  return c::request(engine, {}, [&] { return engine->basic.stopAll(); });
}

uisfx_result uisfx_fade_out(uisfx_engine* engine, uisfx_voice voice, double time,
                            uisfx_curve curve) {
  if (const uisfx_result result = checkCurve(curve)) return result;
  return c::request(engine, {},
                    [&] { return engine->basic.stop(c::handleOf(voice), fadeOf(time, curve)); });
}

uisfx_result uisfx_fade_out_category(uisfx_engine* engine, const char* category, double time,
                                     uisfx_curve curve) {
  if (const uisfx_result result = checkCurve(curve)) return result;
  return c::request(engine, {{category, "category"}},
                    [&] { return engine->basic.stopCategory(category, fadeOf(time, curve)); });
}

uisfx_result uisfx_fade_out_all(uisfx_engine* engine, double time, uisfx_curve curve) {
  if (const uisfx_result result = checkCurve(curve)) return result;
  return c::request(engine, {}, [&] { return engine->basic.stopAll(fadeOf(time, curve)); });
}

uisfx_result uisfx_pause(uisfx_engine* engine, uisfx_voice voice) {
  return c::request(engine, {}, [&] { return engine->basic.pause(c::handleOf(voice)); });
}

uisfx_result uisfx_resume(uisfx_engine* engine, uisfx_voice voice) {
  return c::request(engine, {}, [&] { return engine->basic.resume(c::handleOf(voice)); });
}

uisfx_result uisfx_pause_category(uisfx_engine* engine, const char* category) {
  return c::request(engine, {{category, "category"}},
                    [&] { return engine->basic.pauseCategory(category); });
}

uisfx_result uisfx_resume_category(uisfx_engine* engine, const char* category) {
  return c::request(engine, {{category, "category"}},
                    [&] { return engine->basic.resumeCategory(category); });
}

uisfx_result uisfx_set_listener(uisfx_engine* engine, const uisfx_vec3* position,
                                const uisfx_vec3* forward, const uisfx_vec3* up) {
  engine::Listener listener;
  if (position != nullptr) listener.position = pointOf(*position);
  if (forward != nullptr) listener.forward = pointOf(*forward);
  if (up != nullptr) listener.up = pointOf(*up);
  return c::request(engine, {}, [&] { return engine->basic.setListener(listener); });
}

uisfx_result uisfx_move_emitter(uisfx_engine* engine, uint64_t emitter,
                                const uisfx_vec3* position) {
  return c::request(engine, {{position, "position"}},
                    [&] { return engine->basic.moveEmitter(emitter, pointOf(*position)); });
}

uisfx_result uisfx_remove_emitter(uisfx_engine* engine, uint64_t emitter) {
  return c::request(engine, {}, [&] { return engine->basic.removeEmitter(emitter); });
}
