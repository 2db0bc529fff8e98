#pragma once

#include <uisfx/engine/engine.hpp>

#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

#include "command_queue.hpp"
#include "pack_registry.hpp"
#include "pool.hpp"
#include "tally.hpp"

namespace uisfx::engine {

/// The commands of one request, which reach the mixer together or not at all.
class Batch {
 public:
  Batch(CommandQueue& queue, Frame now, bool onlyStops)
      : queue_(queue), now_(now), onlyStops_(onlyStops) {}

  void setVoice(std::uint32_t slot, const Voice& voice) {
    if (Command* command = add(Command::Kind::SetVoice)) {
      command->slot = slot;
      command->voice = voice;
    }
  }
  void setVolume(float volume) {
    if (Command* command = add(Command::Kind::SetVolume)) command->volume = volume;
  }
  void setGraph(Graph* graph) {
    if (Command* command = add(Command::Kind::SetGraph)) command->graph = graph;
  }
  bool overflowed() const { return overflowed_; }

 private:
  Command* add(Command::Kind kind) {
    Command* command = queue_.stage(onlyStops_);
    overflowed_ |= command == nullptr;
    if (command != nullptr) {
      command->frame = now_;
      command->kind = kind;
    }
    return command;
  }

  CommandQueue& queue_;
  Frame now_;
  bool onlyStops_;
  bool overflowed_ = false;
};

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

  Frame now = 0;
  std::uint64_t accepted = 0;
  bool enabled = true;
  double volume;
  ListenerAxes listener;
  std::unordered_map<EmitterId, Vec3> emitters;
  std::map<std::string, BusChange> busChanges;
  std::unique_ptr<Graph> graph;
  Frame graphSince = 0;
  Frame tailsEnd = 0;  ///< Until then, the tail of a pause may read any sound that its voice had.
  std::vector<Retired> retired;

  std::vector<Notice> notices;
  std::uint64_t noticesWritten = 0;
  std::uint64_t noticesRead = 0;

  /// Moves the clock to `frame`, if that is later, and frees the voices that end on the way.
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
      if (batch.overflowed()) return false;
    } while (!queue.publish());
    return true;
  }

  /// Makes the edits of the first `commands` just sent to the engine's own voices too.
  void adopt(std::size_t commands);

  /// Sends and adopts a batch that starts no voice.
  template <class Decide>
  Change change(Decide decide, bool onlyStops = false) {
    if (!send(decide, onlyStops)) return Change::QueueFull;
    adopt(queue.batchSize());
    return Change::Done;
  }

  Notice noticeAbout(Notice::Kind kind, std::uint32_t slot, Frame frame) const;
  void announce(const Notice& notice) {
    tally.count(notice);
    notices[noticesWritten++ % Engine::kNoticesKept] = notice;
  }
};

}  // namespace uisfx::engine
