#pragma once

#include <uisfx/core/buses.hpp>
#include <uisfx/core/result.hpp>

#include <cstdint>
#include <list>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "block.hpp"
#include "ducking.hpp"

namespace uisfx::engine {

struct Bus {
  float gain = 1;
  bool softClip = false;
  std::vector<std::uint32_t> outputs;
  std::vector<const Ducker*> ducks;
};

/// The buses as a list in which each comes before those it feeds, and the master last.
struct Graph {
  explicit Graph(std::size_t count) : buses(count), blocks(count), fed(count) {}

  std::vector<Bus> buses;
  std::vector<std::uint32_t> busOfCategory;
  std::list<Ducker> ducks;

  /// The mixer's working space, which comes with the graph so that the mixer need not allocate it.
  std::vector<StereoBlock> blocks;
  std::vector<std::uint8_t> fed;

  // A block is mixed by clear(), then adding voices to inputOf() their categories, then pour().
  void clear();
  StereoBlock& inputOf(std::uint32_t category, std::size_t frames);
  /// Returns the master bus's output.
  const StereoBlock& pour(std::size_t frames);
};

/// `categories` are in the order of their numbers. Fails, with the path, for a cycle.
Result<std::unique_ptr<Graph>> flatten(const MixRules& mix,
                                       std::span<const std::string* const> categories,
                                       int sampleRate);

}  // namespace uisfx::engine
