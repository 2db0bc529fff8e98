#include <algorithm>
#include <array>
#include <span>

#include "handles.hpp"

// The audio thread's calls.
using namespace uisfx;

namespace {

constexpr int32_t kMostChannels = 64;

/// Silence stands in for an engine that is missing or shut out, since a device plays the buffer
/// whatever the result.
void renderStereo(uisfx_engine* engine, std::span<float> stereo) {
  if (engine == nullptr || !engine->gate.tryEnter()) {
    std::ranges::fill(stereo, 0.0F);
    return;
  }
  engine->basic.mixer().render(stereo);
  engine->position = engine->basic.mixer().position();
  engine->gate.leave();
}

/// Calls `put(frame, left, right)` for each frame.
template <class Put>
void renderEach(uisfx_engine* engine, std::size_t frames, Put put) {
  std::array<float, 2 * 256> stereo;
  std::size_t done = 0;
  // Even no frames are rendered, which takes in the commands that are due.
  do {
    const std::size_t count = std::min(frames - done, stereo.size() / 2);
    renderStereo(engine, std::span(stereo).first(2 * count));
    for (std::size_t i = 0; i < count; ++i) put(done + i, stereo[2 * i], stereo[2 * i + 1]);
    done += count;
  } while (done < frames);
}

uisfx_result checkBuffer(const float* buffer, const char* name, int32_t frames) {
  if (frames < 0) return c::fail(UISFX_ERROR_INVALID_ARGUMENT, {"`frames` is negative"});
  return buffer == nullptr && frames > 0 ? c::failForNull(name) : UISFX_OK;
}

}  // namespace

uisfx_result uisfx_render(uisfx_engine* engine, float* samples, int32_t frames, int32_t channels) {
  if (const uisfx_result result = checkBuffer(samples, "samples", frames)) return result;
  if (channels < 1 || channels > kMostChannels) {
    return c::fail(UISFX_ERROR_INVALID_ARGUMENT, {"`channels` must be from 1 to 64"});
  }
  const auto length = static_cast<std::size_t>(frames);
  const auto width = static_cast<std::size_t>(channels);
  if (width == 2) {
    renderStereo(engine, {samples, 2 * length});
  } else if (width == 1) {
    renderEach(engine, length,
               [&](std::size_t at, float left, float right) { samples[at] = (left + right) / 2; });
  } else {
    std::fill_n(samples, width * length, 0.0F);
    renderEach(engine, length, [&](std::size_t at, float left, float right) {
      samples[width * at] = left;
      samples[width * at + 1] = right;
    });
  }
  return c::checkEngine(engine);
}

uisfx_result uisfx_render_planar(uisfx_engine* engine, float* left, float* right, int32_t frames) {
  if (const uisfx_result result = checkBuffer(left, "left", frames)) return result;
  if (const uisfx_result result = checkBuffer(right, "right", frames)) return result;
  renderEach(engine, static_cast<std::size_t>(frames), [&](std::size_t at, float one, float other) {
    left[at] = one;
    right[at] = other;
  });
  return c::checkEngine(engine);
}
