// Counts the library's calls of the allocator, and then makes each of them fail in turn. It
// replaces operator new, so it is a program of its own.
#include <cstdio>
#include <cstdlib>
#include <new>

#include "c/rig.hpp"

namespace {

long allocatorCalls = 0;
long allocationsLeft = -1;  ///< Negative for no end.

void* allocate(std::size_t size, std::size_t alignment) {
  ++allocatorCalls;
  if (allocationsLeft == 0) throw std::bad_alloc();
  if (allocationsLeft > 0) --allocationsLeft;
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

namespace {

using namespace uisfx::test;

/// Every call that the header marks [real-time] or [audio]. Returns whether the play started.
bool useInRealTime(uisfx_engine* engine, std::size_t round) {
  uisfx_play_options options = uisfx_default_play_options();
  options.rate = 1.5;
  options.delay = round % 7 == 0 ? 0.01 : 0;
  uisfx_voice voice = 0;
  const bool started = uisfx_play(engine, kToneCues[round % 3], &options, &voice) == UISFX_OK;
  uisfx_play(engine, "a name that no pack has, too long for a small string", nullptr, nullptr);
  uisfx_set_voice_volume(engine, voice, 0.5, 0.1);
  uisfx_set_voice_pan(engine, voice, 0.5, 0.1);
  uisfx_set_voice_rate(engine, voice, 0.5, 0.1);
  uisfx_pause(engine, voice);
  uisfx_resume(engine, voice);
  uisfx_pause_category(engine, "beds");
  uisfx_resume_category(engine, "beds");
  if (round % 5 == 0) uisfx_stop(engine, voice);
  if (round % 11 == 0) uisfx_fade_out(engine, voice, 0.01, UISFX_CURVE_EQUAL_POWER);
  if (round % 13 == 0) uisfx_stop_category(engine, "beds");
  if (round % 17 == 0) uisfx_fade_out_category(engine, "alerts", 0.01, UISFX_CURVE_LINEAR);
  if (round % 19 == 0) uisfx_stop_all(engine);
  if (round % 23 == 0) uisfx_fade_out_all(engine, 0.01, UISFX_CURVE_LINEAR);
  uisfx_set_enabled(engine, round % 29 != 0);
  uisfx_set_volume(engine, 1.5 - uisfx_volume(engine));
  uisfx_set_listener(engine, nullptr, nullptr, nullptr);
  uisfx_advance_to(engine, uisfx_now(engine));
  uisfx_duck_gain(engine, "a bus whose name is too long for a small string");
  uisfx_voice_state(engine, voice);
  uisfx_notice notice;
  uisfx_next_notice(engine, &notice, sizeof notice);
  std::array<float, 6 * 128> samples{};
  uisfx_render(engine, samples.data(), 128, static_cast<int32_t>(1 + round % 6));
  uisfx_render_planar(engine, &samples[0], &samples[128], 128);
  return started;
}

bool realTimeCallsAllocateNothing() {
  const EnginePointer owner = created();
  uisfx_engine* engine = owner.get();
  const BankPointer bank = opened(tones("a-pack-whose-name-fits-no-small-string", 400));
  long realTimeCalls = 0;
  long started = 0;
  for (std::size_t round = 0; round < 2000; ++round) {
    // Leaves old sounds to be freed, which is no job for these calls.
    if (round % 100 == 0) must(uisfx_add_bank(engine, bank.get()));
    if (round % 100 == 10) must(uisfx_prepare(engine, nullptr, nullptr));
    const long before = allocatorCalls;
    started += useInRealTime(engine, round);
    realTimeCalls += allocatorCalls - before;
  }
  std::printf("%ld plays; %ld allocator calls in real time and %ld elsewhere\n", started,
              realTimeCalls, allocatorCalls - realTimeCalls);
  return realTimeCalls == 0 && allocatorCalls > 0 && started > 500;
}

/// Goes on after a failure, as an app might. Returns the first failure.
uisfx_result useWhatAllocates(const std::vector<std::uint8_t>& bytes) {
  uisfx_result failure = UISFX_OK;
  const auto note = [&](uisfx_result result) {
    if (failure == UISFX_OK && result < 0) failure = result;
  };
  uisfx_bank* bank = nullptr;
  uisfx_engine* engine = nullptr;
  const std::array<float, 4> samples{};
  const uisfx_pcm pcm{samples.data(), UISFX_FORMAT_FLOAT, 1, 44100, 4};
  std::array<float, 2 * 64> stereo{};
  int64_t count = 0;
  note(uisfx_bank_open(bytes.data(), bytes.size(), &bank));
  note(uisfx_create(8000, nullptr, &engine));
  note(uisfx_add_bank(engine, bank));
  note(uisfx_prepare(engine, nullptr, "hum"));
  note(uisfx_play(engine, "hum", nullptr, nullptr));
  note(uisfx_add_cue(engine, "low", "own", nullptr, &pcm, 1, nullptr));
  note(uisfx_set_bus_gain(engine, "beds", -3));
  note(uisfx_set_sample_rate(engine, 11025));
  note(uisfx_add_bank(engine, bank));
  note(uisfx_count_evictions(engine, &count));
  note(uisfx_remove_pack(engine, "low"));
  allocationsLeft = -1;
  note(uisfx_add_bank(engine, bank));
  note(uisfx_prepare(engine, nullptr, "beep"));
  note(uisfx_play(engine, "beep", nullptr, nullptr));
  note(uisfx_render(engine, stereo.data(), 64, 2));
  uisfx_destroy(engine);
  uisfx_bank_close(bank);
  return failure;
}

bool runningOutOfMemoryIsAResult() {
  const std::vector<std::uint8_t> bytes = uisfx::orThrow(uisfx::bank::writeBank(tones("low", 400)));
  for (long allowance = 0;; ++allowance) {
    allocationsLeft = allowance;
    const uisfx_result failure = useWhatAllocates(bytes);
    if (failure == UISFX_ERROR_OUT_OF_MEMORY) continue;
    std::printf("with %ld allocations: %s\n", allowance, uisfx_result_name(failure));
    return failure == UISFX_OK && allowance > 100;
  }
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): an escaped exception fails the test, as it should
int main() {
  const bool quiet = realTimeCallsAllocateNothing();
  return runningOutOfMemoryIsAResult() && quiet ? EXIT_SUCCESS : EXIT_FAILURE;
}
