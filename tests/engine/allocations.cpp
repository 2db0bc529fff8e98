// Counts calls of the allocator while the real-time members run. It replaces operator new, so it is
// a program of its own.
#include <cstdio>
#include <cstdlib>
#include <new>

#include "engine/storm.hpp"

namespace {

long allocatorCalls = 0;

void* allocate(std::size_t size, std::size_t alignment) {
  ++allocatorCalls;
  void* memory = std::aligned_alloc(alignment, (size / alignment + 1) * alignment);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void release(void* memory) {
  ++allocatorCalls;
  std::free(memory);
}

}  // namespace

void* operator new(std::size_t size) { return allocate(size, alignof(std::max_align_t)); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return allocate(size, static_cast<std::size_t>(alignment));
}
// AddressSanitizer has its own of this form, which does not call the one above.
void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
  ++allocatorCalls;
  return std::malloc(size + 1);
}
void operator delete(void* memory) noexcept { release(memory); }
void operator delete(void* memory, std::size_t) noexcept { release(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { release(memory); }
void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { release(memory); }

// NOLINTNEXTLINE(bugprone-exception-escape): an escaped exception fails the test, as it should
int main() {
  using namespace uisfx;
  engine::Engine engine({.voices = 6});
  test::Storm storm(engine, 3);
  std::array<float, 2 * 128> stereo{};
  long realTimeCalls = 0;
  long started = 0;
  for (std::uint64_t round = 0; round < 5000; ++round) {
    // Replaces sounds and graphs too, which the mixer must let go of without freeing them.
    storm.strike(round);
    const long before = allocatorCalls;
    const engine::PlayResult result =
        engine.play(test::kStormCues[round % 8], {.rate = 1.5, .position = engine::Vec3{}});
    started += result.started();
    engine.changeVoice(result.handle, {.volume = 0.5, .pan = 0.2, .rate = 0.8});
    engine.play("a", {.delay = {0.01}});
    engine.duckGain("x");
    if (round % 3 == 0) engine.pause(result.handle);
    if (round % 6 == 0) engine.resume(result.handle);
    if (round % 5 == 0) engine.stop(result.handle);
    if (round % 99 == 0) engine.stopAll();
    engine.play("a name that no pack has, too long for a small string");
    engine.setVolume(round % 2 == 0 ? 1 : 0.5);
    engine.setListener({});
    engine.nextNotice();
    engine.mixer().render(stereo);
    realTimeCalls += allocatorCalls - before;
  }
  std::printf("%ld plays; %ld allocator calls in real time and %ld elsewhere\n", started,
              realTimeCalls, allocatorCalls - realTimeCalls);
  return realTimeCalls == 0 && allocatorCalls > 0 && started > 1000 ? EXIT_SUCCESS : EXIT_FAILURE;
}
