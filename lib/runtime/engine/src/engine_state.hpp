#pragma once

#include <uisfx/engine/basic_engine.hpp>

#include <map>
#include <memory>
#include <vector>

#include "batch.hpp"
#include "pack_registry.hpp"
#include "pool.hpp"
#include "schedule.hpp"
#include "tally.hpp"

namespace uisfx::engine {

/// Something that the mixer may still read.
struct Retired {
  Takes takes;
  std::unique_ptr<Graph> graph;
  // When the engine let go of it, as a frame and as a count of commands.
  Frame frame = kNever;
  std::uint64_t commands = 0;
};

/// The state behind an Engine, all of it the control thread's but `mixer` and `queue`.
struct EngineState {
  explicit EngineState(const Config& wanted);

  Config config;
  Timing timing;
  CommandQueue queue;
  Mixer mixer;
  Pool pool;
  PackRegistry registry;
  Tally tally;
  Schedule schedule;

  Frame now = 0;
  std::uint64_t accepted = 0;
  bool enabled = true;
  double volume;
  ListenerAxes listener;
  std::map<EmitterId, Vec3> emitters;
  MixRules packMix;  ///< Of the pack that is current, or last was.
  std::map<std::string, BusChange> busChanges;
  std::unique_ptr<Graph> graph;
  Frame graphSince = 0;
  Frame tailsEnd = 0;  ///< Until then, the tail of a pause may read any sound that its voice had.
  std::vector<Retired> retired;

  std::vector<Notice> notices;
  std::uint64_t noticesWritten = 0;
  std::uint64_t noticesRead = 0;

  /// Moves the clock to `frame`, if that is later, and deals with the voices that end or fall
  /// due on the way.
  void advanceTo(Frame frame);
  void catchUp() { advanceTo(queue.open()); }

  /// Sends the batch that `decide` makes for `now`. It runs again whenever the mixer moves on
  /// meanwhile, so it must change nothing.
  template <class Decide>
  bool send(Decide decide, bool onlyStops = false) {
    do {
      catchUp();
      Batch batch(queue, now, onlyStops);
      decide(batch);
      if (schedule.needsPlan(pool, batch)) schedule.plan(*this, batch);
      if (batch.overflowed()) return false;
    } while (!queue.publish());
    return true;
  }

  /// Makes the edits of some of the commands just sent to the engine's own voices too.
  void adopt(std::size_t first, std::size_t end);
  void adopt(std::uint32_t slot, const Voice& after);
  /// Notes that the play in `slot` begins, at `now` or after a stolen voice.
  void recordStart(std::uint32_t slot, Retrigger retrigger);

  /// Sends and adopts a batch that starts no voice.
  template <class Decide>
  Change change(Decide decide, bool onlyStops = false) {
    if (!send(decide, onlyStops)) return Change::QueueFull;
    adopt(0, queue.batchSize());
    return Change::Done;
  }

  /// Called before a change, so that running out of memory cannot free what the mixer still reads.
  void makeRoomToRetire(std::size_t items) {
    if (retired.capacity() - retired.size() < items) retired.reserve(2 * retired.size() + items);
  }

  Notice noticeAbout(Notice::Kind kind, std::uint32_t slot, Frame frame) const;
  void releaseEnded();
  void announce(const Notice& notice) {
    tally.count(notice);
    notices[noticesWritten++ % BasicEngine::kNoticesKept] = notice;
  }
};

}  // namespace uisfx::engine
