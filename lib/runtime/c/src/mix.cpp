#include <string>
#include <utility>
#include <vector>

#include "handles.hpp"

// The master volume and the buses.
using namespace uisfx;

namespace {

template <class Request>
uisfx_result changeMix(uisfx_engine* engine, std::initializer_list<c::Required> buses,
                       Request request) {
  return c::request(engine, buses, [&] { return engine->gate.breakIfThrows(request); });
}

uisfx_result changeBus(uisfx_engine* engine, const char* bus, const engine::BusChange& change) {
  return changeMix(engine, {{bus, "bus"}}, [&] { return engine->basic.changeBus(bus, change); });
}

}  // namespace

uisfx_result uisfx_set_volume(uisfx_engine* engine, double volume) {
  return c::request(engine, {}, [&] { return engine->basic.setVolume(volume); });
}

double uisfx_volume(const uisfx_engine* engine) {
  return c::usable(engine) ? engine->basic.volume() : 0;
}

uisfx_result uisfx_set_enabled(uisfx_engine* engine, int32_t enabled) {
  if (const uisfx_result result = c::checkEngine(engine)) return result;
  engine->basic.setEnabled(enabled != 0);
  return UISFX_OK;
}

int32_t uisfx_enabled(const uisfx_engine* engine) {
  return c::usable(engine) && engine->basic.enabled();
}

uisfx_result uisfx_set_bus_gain(uisfx_engine* engine, const char* bus, double decibels) {
  return changeBus(engine, bus, {.gain = Decibels{decibels}});
}

uisfx_result uisfx_set_bus_mute(uisfx_engine* engine, const char* bus, int32_t mute) {
  return changeBus(engine, bus, {.mute = mute != 0});
}

uisfx_result uisfx_set_bus_soft_clip(uisfx_engine* engine, const char* bus, int32_t clip) {
  return changeBus(engine, bus, {.softClip = clip != 0});
}

uisfx_result uisfx_set_bus_outputs(uisfx_engine* engine, const char* bus,
                                   const char* const* outputs, int32_t count) {
  if (count < 0) return c::fail(UISFX_ERROR_INVALID_ARGUMENT, {"`count` is negative"});
  if (outputs == nullptr && count > 0) return c::failForNull("outputs");
  return c::guarded([&] {
    std::vector<std::string> names;
    for (int32_t i = 0; i < count; ++i) {
      if (outputs[i] == nullptr) return c::failForNull("outputs[" + std::to_string(i) + "]");
      names.emplace_back(outputs[i]);
    }
    return changeBus(engine, bus, {.outputs = std::move(names)});
  });
}

uisfx_result uisfx_connect(uisfx_engine* engine, const char* from, const char* to) {
  return changeMix(engine, {{from, "from"}, {to, "to"}},
                   [&] { return engine->basic.connect(from, to); });
}

uisfx_result uisfx_disconnect(uisfx_engine* engine, const char* from, const char* to) {
  return changeMix(engine, {{from, "from"}, {to, "to"}},
                   [&] { return engine->basic.disconnect(from, to); });
}

double uisfx_duck_gain(const uisfx_engine* engine, const char* bus) {
  return c::usable(engine) && bus != nullptr ? engine->basic.duckGain(bus) : 1;
}
