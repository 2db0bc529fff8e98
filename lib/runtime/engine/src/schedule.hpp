#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "batch.hpp"
#include "pool.hpp"

namespace uisfx::engine {

struct EngineState;

/// Applies the rules to plays that are due later, with no help from the app at that moment.
///
/// The mixer decides nothing, so each request works out afresh what the rules will say as each
/// scheduled play falls due, and sends that along as Cuts on the voices. Nothing here allocates
/// after construction.
class Schedule {
 public:
  explicit Schedule(std::size_t slots);

  bool needsPlan(const Pool& pool, const Batch& batch) const {
    return nextDue_ != kNever || !pool.scheduled().empty() || batch.newcomer().scheduled;
  }
  /// Adds to `batch` the cuts that differ, for the voices as the batch leaves them.
  void plan(EngineState& state, Batch& batch);

  /// The next frame at which a play is due or a cut falls.
  Frame nextDue() const { return nextDue_; }
  void findNextDue(const Pool& pool);
  /// Does to the engine's own voices what the mixer does at that frame.
  void carryOut(EngineState& state);

 private:
  struct Foreseen {
    Voice* staged = nullptr;  ///< In the batch.
    Cut cut;
  };
  struct Due {
    Frame frame;
    const Claim* claim;
  };

  const Voice& voiceOf(const Pool& pool, std::uint32_t slot) const;
  void gather(EngineState& state, const Batch::Newcomer& newcomer);
  void foresee(EngineState& state, const Due& due);

  std::vector<Foreseen> slots_;
  std::vector<ActiveVoice> active_;
  std::vector<Due> due_;
  Frame nextDue_ = kNever;
};

}  // namespace uisfx::engine
