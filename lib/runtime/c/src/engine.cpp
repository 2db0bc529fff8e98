#include <mutex>

#include "handles.hpp"
#include "structs.hpp"

// An engine's life, its sample rate and its clock.
using namespace uisfx;

uisfx_result uisfx_create(int32_t hertz, const uisfx_config* config, uisfx_engine** engine) {
  if (engine == nullptr) return c::failForNull("engine");
  *engine = nullptr;
  uisfx_config given = uisfx_default_config();
  if (const uisfx_result result = c::readOptions(config, given, "config")) return result;
  return c::guarded([&] {
    if (const uisfx_result result = c::resultOf(engine::BasicEngine::checkSampleRate(hertz))) {
      return result;
    }
    *engine = new uisfx_engine(
        {.sampleRate = hertz,
         .voices = given.voices,
         .slots = given.slots,
         .queue = given.queue,
         .cooldown = given.cooldown < 0 ? std::nullopt : std::optional(Seconds{given.cooldown}),
         .volume = given.volume,
         .seed = given.seed,
         .limiter = given.limiter != 0});
    return UISFX_OK;
  });
}

void uisfx_destroy(uisfx_engine* engine) { delete engine; }

uisfx_result uisfx_get_config(const uisfx_engine* engine, uisfx_config* config, size_t size) {
  if (const uisfx_result result = c::checkEngine(engine)) return result;
  if (const uisfx_result result = c::checkRoom(config, size, "config")) return result;
  const engine::Config& held = engine->basic.config();
  c::writeStruct(uisfx_config{.struct_size = static_cast<uint32_t>(std::min(size, sizeof *config)),
                              .voices = held.voices,
                              .slots = held.slots,
                              .queue = held.queue,
                              .cooldown = held.cooldown.value_or(Seconds{UISFX_UNSET}).value,
                              .volume = held.volume,
                              .seed = held.seed,
                              .limiter = held.limiter},
                 config, size);
  return UISFX_OK;
}

uisfx_result uisfx_set_sample_rate(uisfx_engine* engine, int32_t hertz) {
  return c::call(engine, {}, [&] {
    const uisfx_result valid = c::resultOf(engine::BasicEngine::checkSampleRate(hertz));
    if (valid != UISFX_OK || hertz == uisfx_sample_rate(engine)) return valid;
    const std::scoped_lock silence(engine->gate);
    const uisfx_result result = engine->packs.setSampleRate(hertz);
    engine->position = engine->basic.mixer().position();
    return result;
  });
}

int32_t uisfx_sample_rate(const uisfx_engine* engine) {
  return c::usable(engine) ? engine->basic.config().sampleRate : 0;
}

int64_t uisfx_now(uisfx_engine* engine) { return c::usable(engine) ? engine->basic.now() : 0; }

uisfx_result uisfx_advance_to(uisfx_engine* engine, int64_t frame) {
  if (const uisfx_result result = c::checkEngine(engine)) return result;
  engine->basic.advanceTo(frame);
  return UISFX_OK;
}

int64_t uisfx_position(const uisfx_engine* engine) {
  return c::usable(engine) ? engine->position.load() : 0;
}

int32_t uisfx_latency(uisfx_engine* engine) {
  return c::usable(engine) ? static_cast<int32_t>(engine->basic.mixer().latency()) : 0;
}

int32_t uisfx_queue_room(const uisfx_engine* engine) {
  return c::usable(engine) ? engine->basic.queueRoom() : 0;
}
