#include "handles.hpp"

using namespace uisfx;

uisfx_result uisfx_prepare(uisfx_engine* engine, const char* pack, const char* cue) {
  return c::call(engine, {}, [&] { return engine->packs.prepare(pack, cue); });
}

uisfx_result uisfx_unload(uisfx_engine* engine, const char* pack, const char* cue) {
  return c::call(engine, {}, [&] { return engine->packs.unload(pack, cue); });
}

uisfx_result uisfx_set_pack(uisfx_engine* engine, const char* pack) {
  return c::call(engine, {{pack, "pack"}}, [&] { return engine->packs.setCurrent(pack); });
}

const char* uisfx_pack(const uisfx_engine* engine) {
  return c::usable(engine) ? c::textOf(engine->basic.pack()) : "";
}

uisfx_result uisfx_remove_pack(uisfx_engine* engine, const char* pack) {
  return c::call(engine, {{pack, "pack"}}, [&] { return engine->packs.remove(pack); });
}

uisfx_result uisfx_free_unused(uisfx_engine* engine) {
  return c::call(engine, {}, [&] {
    engine->basic.freeUnused();
    return UISFX_OK;
  });
}
