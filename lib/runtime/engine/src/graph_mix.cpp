#include <uisfx/core/elementary.hpp>

#include <algorithm>

#include "graph.hpp"

namespace uisfx::engine {
namespace {

/// A bus is cleared when it is first fed, so that idle buses cost nothing.
StereoBlock& feed(Graph& graph, std::size_t bus, std::size_t frames) {
  StereoBlock& block = graph.blocks[bus];
  if (graph.fed[bus] == 0) block.clear(frames);
  graph.fed[bus] = 1;
  return block;
}

void shape(StereoBlock& block, const Bus& bus, std::size_t frames) {
  if (bus.gain == 1 && !bus.softClip) return;
  for (float* channel : {block.left.data(), block.right.data()}) {
    for (std::size_t i = 0; i < frames; ++i) channel[i] *= bus.gain;
    if (!bus.softClip) continue;
    for (std::size_t i = 0; i < frames; ++i)
      channel[i] = static_cast<float>(maths::tanh(channel[i]));
  }
}

/// Where several rules apply, the deepest counts.
void duck(StereoBlock& block, const Bus& bus, std::size_t frames) {
  if (bus.ducks.empty()) return;
  for (std::size_t i = 0; i < frames; ++i) {
    float gain = 1;
    for (const Ducker* ducker : bus.ducks) gain = std::min(gain, ducker->gainAt(i));
    block.left[i] *= gain;
    block.right[i] *= gain;
  }
}

}  // namespace

void Graph::clear() { std::fill(fed.begin(), fed.end(), 0); }

StereoBlock& Graph::inputOf(std::uint32_t category, std::size_t frames) {
  return feed(*this, busOfCategory[category], frames);
}

const StereoBlock& Graph::pour(std::size_t frames) {
  const std::size_t master = buses.size() - 1;
  for (std::size_t index = 0; index < master; ++index) {
    if (fed[index] == 0) continue;
    const Bus& bus = buses[index];
    if (bus.softClip) shape(blocks[index], bus, frames);
    duck(blocks[index], bus, frames);
    const float gain = bus.softClip ? 1 : bus.gain;
    for (const std::uint32_t output : bus.outputs) {
      accumulate(feed(*this, output, frames), 0, blocks[index].source(), frames, gain, gain);
    }
  }
  shape(feed(*this, master, frames), buses[master], frames);
  duck(blocks[master], buses[master], frames);
  return blocks[master];
}

}  // namespace uisfx::engine
