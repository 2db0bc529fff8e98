#pragma once

#include <utility>

#include "command_queue.hpp"
#include "pool.hpp"

namespace uisfx::engine {

/// The commands of one request, which reach the mixer together or not at all.
class Batch {
 public:
  Batch(CommandQueue& queue, Frame now, bool onlyStops)
      : queue_(queue), now_(now), onlyStops_(onlyStops) {}

  /// Returns the batch's copy, to be edited in place, or null if the queue is full.
  Voice* setVoice(std::uint32_t slot, const Voice& voice) {
    Command* command = add(Command::Kind::SetVoice);
    if (command == nullptr) return nullptr;
    command->slot = slot;
    return &(command->voice = voice);
  }
  void setVolume(float volume) {
    if (Command* command = add(Command::Kind::SetVolume)) command->volume = volume;
  }
  void setGraph(Graph* graph) {
    if (Command* command = add(Command::Kind::SetGraph)) command->graph = graph;
  }
  /// The play that this batch starts or schedules, in its last command so far.
  void admit(const Claim& claim, bool scheduled) { newcomer_ = {&claim, scheduled}; }

  struct Newcomer {
    const Claim* claim = nullptr;
    bool scheduled = false;
  };
  const Newcomer& newcomer() const { return newcomer_; }
  /// For what may follow stops without using up their reserve: if it does not fit, it is dropped.
  void makeRestOptional() { optional_ = std::exchange(onlyStops_, false); }
  bool overflowed() const { return overflowed_; }

 private:
  Command* add(Command::Kind kind) {
    Command* command = queue_.stage(onlyStops_);
    overflowed_ |= command == nullptr && !optional_;
    if (command != nullptr) {
      command->frame = now_;
      command->kind = kind;
    }
    return command;
  }

  CommandQueue& queue_;
  Frame now_;
  bool onlyStops_;
  Newcomer newcomer_;
  bool optional_ = false;
  bool overflowed_ = false;
};

}  // namespace uisfx::engine
