#pragma once

#include <uisfx/core/error.hpp>
#include <uisfx/engine/basic_engine.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace uisfx::engine {

/// A BasicEngine that throws Error where that fails. See there for what each call does.
class Engine : public BasicEngine {
 public:
  explicit Engine(const Config& config = {}) : BasicEngine(config) {
    orThrow(checkSampleRate(config.sampleRate));
  }

  void setSampleRate(int sampleRate) { orThrow(BasicEngine::setSampleRate(sampleRate)); }
  Change addPack(const PackInfo& pack) { return orThrow(BasicEngine::addPack(pack)); }
  Change addCue(std::string_view pack, const CueInfo& cue) {
    return orThrow(BasicEngine::addCue(pack, cue));
  }
  Change removePack(std::string_view pack) { return orThrow(BasicEngine::removePack(pack)); }
  Change store(std::string_view pack, std::string_view cue, Takes takes) {
    return orThrow(BasicEngine::store(pack, cue, std::move(takes)));
  }
  Change setPack(std::string_view pack) { return orThrow(BasicEngine::setPack(pack)); }
  Change changeBus(const std::string& bus, const BusChange& change) {
    return orThrow(BasicEngine::changeBus(bus, change));
  }
  Change connect(const std::string& from, const std::string& to) {
    return orThrow(BasicEngine::connect(from, to));
  }
  Change disconnect(const std::string& from, const std::string& to) {
    return orThrow(BasicEngine::disconnect(from, to));
  }
};

}  // namespace uisfx::engine
