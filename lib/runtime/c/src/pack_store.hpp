#pragma once

#include <uisfx/uisfx.h>
#include <uisfx/engine/basic_engine.hpp>

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "cue_sound.hpp"
#include "render_gate.hpp"

namespace uisfx::c {

struct StoredPack {
  engine::PackInfo info;
  std::map<std::string, std::shared_ptr<CueSound>, std::less<>> sounds;
};

/// An engine's packs, and the way by which their sounds reach it. Any thread may call prepare();
/// the rest is the control thread's. Only that thread changes the packs, so it locks to write them
/// and not to read them.
class PackStore {
 public:
  PackStore(engine::BasicEngine& engine, RenderGate& gate) : engine_(engine), gate_(gate) {}

  const StoredPack* find(std::string_view pack) const noexcept;
  uisfx_result failForUnknown(std::string_view pack) const;

  /// Adds the pack or replaces it. The sounds that it shares with the old one stay loaded.
  uisfx_result put(StoredPack pack);
  /// Adds a cue or replaces it, and the pack too if that is new.
  uisfx_result putCue(const char* pack, const engine::CueInfo& cue,
                      const std::shared_ptr<CueSound>& sound);
  uisfx_result remove(std::string_view pack);
  uisfx_result setCurrent(std::string_view pack);
  /// No thread may be rendering.
  uisfx_result setSampleRate(int sampleRate);

  /// Null means every pack, or every cue.
  uisfx_result prepare(const char* pack, const char* cue);
  uisfx_result unload(const char* pack, const char* cue);
  /// Hands the engine a cue of the current pack, if it is made and the engine lacks it. Nothing is
  /// replaced, so nothing is freed.
  uisfx_result deliver(std::string_view cue);

 private:
  using Packs = std::map<std::string, StoredPack, std::less<>>;

  /// Makes a request that changes the engine's packs.
  template <class Request>
  uisfx_result change(Request request);
  /// Calls `visit(pack, cue, sound)` for each match, and fails if there is none.
  template <class Visit>
  uisfx_result forEachMatch(const char* pack, const char* cue, Visit visit);
  uisfx_result store(std::string_view pack, std::string_view cue, CueSound& sound);
  void forget(std::string_view pack, std::string_view cue);
  /// Makes and stores the pack's versions of the running loops.
  uisfx_result storeLoops(const StoredPack& pack);

  engine::BasicEngine& engine_;
  RenderGate& gate_;
  std::mutex changing_;
  Packs packs_;
};

}  // namespace uisfx::c
