// Two threads prepare while one renders and one plays and changes everything, under
// ThreadSanitizer.
#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <thread>
#include <utility>

#include "c/rig.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): an escaped exception fails the test, as it should
int main() {
  using namespace uisfx::test;
  const EnginePointer owner = created(8000);
  uisfx_engine* engine = owner.get();
  const BankPointer low = opened(tones("low", 400));
  const BankPointer high = opened(tones("high", 900));
  must(uisfx_add_bank(engine, low.get()));

  std::atomic<bool> done = false;
  std::atomic<long> faults = 0;
  float peak = 0;
  std::thread audio([&] {
    std::array<float, 2 * 64> stereo{};
    for (; !done; std::this_thread::yield()) {
      faults += uisfx_render(engine, stereo.data(), 64, 2) != UISFX_OK;
      for (const float sample : stereo) {
        faults += !std::isfinite(sample);
        peak = std::max(peak, sample);
      }
    }
  });
  const auto prepare = [&](const char* cue) {
    for (int64_t position = 0; !done; std::this_thread::yield()) {
      faults += uisfx_prepare(engine, nullptr, cue) != UISFX_OK;
      const int64_t earlier = std::exchange(position, uisfx_position(engine));
      faults += earlier > position;
    }
  };
  std::thread all(prepare, nullptr);
  std::thread one(prepare, "beep");

  for (int round = 0; round < 60; ++round) {
    // Only the other threads prepare this cue.
    while (uisfx_play(engine, "beep", nullptr, nullptr) != UISFX_OK) std::this_thread::yield();
    uisfx_play(engine, "hum", nullptr, nullptr);
    if (round % 4 == 0) {
      faults += uisfx_set_sample_rate(engine, round % 8 == 0 ? 11025 : 8000) != UISFX_OK;
      faults += uisfx_play(engine, "beep", nullptr, nullptr) != UISFX_OK;
    }
    for (const int64_t heard = uisfx_now(engine) + 256; uisfx_position(engine) < heard;) {
      std::this_thread::yield();
    }
    must(uisfx_add_bank(engine, high.get()));
    must(uisfx_set_pack(engine, round % 2 == 0 ? "high" : "low"));
    if (round % 2 == 1) must(uisfx_remove_pack(engine, "high"));
    if (round % 3 == 0) must(uisfx_unload(engine, nullptr, nullptr));
  }
  done = true;
  for (std::thread* thread : {&audio, &all, &one}) thread->join();
  std::printf("%ld faults; peak %f\n", faults.load(), static_cast<double>(peak));
  return faults == 0 && peak > 0.01F ? EXIT_SUCCESS : EXIT_FAILURE;
}
