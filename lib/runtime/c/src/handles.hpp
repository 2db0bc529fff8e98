#pragma once

#include <uisfx/uisfx.h>
#include <uisfx/bank/bank.hpp>
#include <uisfx/engine/basic_engine.hpp>

#include <atomic>
#include <cstdint>
#include <memory>

#include "pack_store.hpp"
#include "render_gate.hpp"
#include "results.hpp"

// What lies behind the header's opaque types.

// NOLINTBEGIN(readability-identifier-naming): the header names them
struct uisfx_bank {
  std::shared_ptr<const uisfx::bank::Bank> content;
};

struct uisfx_engine {
  explicit uisfx_engine(const uisfx::engine::Config& config) : basic(config) {}

  uisfx::engine::BasicEngine basic;
  uisfx::c::RenderGate gate;
  uisfx::c::PackStore packs{basic, gate};
  /// The mixer's own cannot be read during a change of sample rate.
  std::atomic<std::int64_t> position = 0;
};
// NOLINTEND(readability-identifier-naming)

namespace uisfx::c {

inline uisfx_voice voiceOf(engine::Handle handle) {
  return handle ? uisfx_voice{handle.generation} << 32U | handle.slot : 0;
}

inline engine::Handle handleOf(uisfx_voice voice) {
  return {static_cast<std::uint32_t>(voice), static_cast<std::uint32_t>(voice >> 32U)};
}

/// The engine's views are of whole strings, so they end in a NUL.
inline const char* textOf(std::string_view view) { return view.empty() ? "" : view.data(); }

inline bool usable(const uisfx_engine* engine) {
  return engine != nullptr && !engine->gate.broken();
}

inline uisfx_result checkEngine(const uisfx_engine* engine) {
  if (usable(engine)) return UISFX_OK;
  if (engine == nullptr) return failForNull("engine");
  return fail(UISFX_ERROR_BROKEN,
              {"memory ran out while the engine was being changed; destroy it"});
}

/// A pointer that may not be NULL.
struct Required {
  const void* pointer;
  const char* name;
};

/// The frame of a call: checks its pointers, and lets no exception out of `job`.
template <class Job>
uisfx_result call(const uisfx_engine* engine, std::initializer_list<Required> arguments, Job job) {
  if (const uisfx_result result = checkEngine(engine)) return result;
  for (const Required& argument : arguments) {
    if (argument.pointer == nullptr) return failForNull(argument.name);
  }
  return guarded(job);
}

/// The same for one request of the engine, which gives a Change or a Result.
template <class Job>
uisfx_result request(const uisfx_engine* engine, std::initializer_list<Required> arguments,
                     Job job) {
  return call(engine, arguments, [&] { return resultOf(job()); });
}

}  // namespace uisfx::c
