// Times play() and the mixer on one core, and prints the medians as one JSON object.
#include <uisfx/core/random.hpp>
#include <uisfx/engine/engine.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

using namespace uisfx;
using engine::Engine;

constexpr int kRate = 48000;
constexpr std::size_t kCues = 78;
constexpr std::size_t kBuses = 8;
constexpr std::size_t kBlockFrames = 128;
constexpr int kRounds = 301;

std::string cueName(std::size_t index) { return "toggle-cue-" + std::to_string(index); }

/// Noises of 0.3 to 1 s, one in three of them stereo, spread over the buses.
void addNoisePack(Engine& engine) {
  engine::PackInfo pack{"noise"};
  for (std::size_t i = 0; i < kCues; ++i) {
    const std::string bus = "bus-" + std::to_string(i % kBuses);
    pack.cues.push_back({cueName(i), bus});
    pack.mix.buses[bus].gain = {-3};
  }
  engine.addPack(pack);
  Random random(1);
  for (std::size_t i = 0; i < kCues; ++i) {
    const std::vector<float> silence(toFrames({random.between(0.3, 1)}, kRate));
    Audio noise{kRate, std::vector(i % 3 == 0 ? 2 : 1, silence)};
    for (std::vector<float>& channel : noise.channels) {
      for (float& sample : channel) sample = static_cast<float>(random.between(-0.02, 0.02));
    }
    engine.store("noise", cueName(i), std::make_shared<std::vector<Audio>>(1, noise));
  }
}

template <class Timed, class Untimed>
double medianNanoseconds(Timed timed, Untimed untimed) {
  std::vector<double> times;
  for (int round = 0; round < kRounds; ++round) {
    const auto start = std::chrono::steady_clock::now();
    timed();
    times.push_back(
        std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count());
    untimed();
  }
  std::sort(times.begin(), times.end());
  return times[kRounds / 2];
}

/// Plays `cues` different cues in turn, 5 ms apart. The time includes retiring the ended voices.
double playNanoseconds(int voices, std::size_t cues, const engine::PlayOptions& options,
                       engine::Outcome expected) {
  constexpr std::size_t kPlays = 200;
  Engine engine({.voices = voices});
  addNoisePack(engine);
  std::vector<std::string> names;
  for (std::size_t i = 0; i < kPlays; ++i) names.push_back(cueName(i % cues));
  std::vector<float> stereo(2 * 240 * kPlays);
  engine::Frame frame = 0;
  std::size_t asExpected = 0;
  const double time = medianNanoseconds(
      [&] {
        for (const std::string& name : names) {
          engine.advanceTo(frame += 240);
          asExpected += engine.play(name, options).outcome == expected;
        }
      },
      [&] { engine.mixer().render(stereo); });
  if (asExpected < kPlays * kRounds * 99 / 100) std::abort();
  return time / kPlays;
}

double timesRealTime(const engine::PlayOptions& options) {
  constexpr std::size_t kBlocks = 375;
  Engine engine({.voices = 32});
  addNoisePack(engine);
  for (std::size_t i = 0; i < 32; ++i) engine.play(cueName(i), options);
  std::vector<float> stereo(2 * kBlockFrames);
  const double time = medianNanoseconds(
      [&] {
        for (std::size_t block = 0; block < kBlocks; ++block) engine.mixer().render(stereo);
      },
      [] {});
  if (engine.voices().size() != 32 || stereo[0] == 0) std::abort();
  return 1e9 * kBlocks * kBlockFrames / kRate / time;
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): an escaped exception fails the run, as it should
int main() {
  using engine::Outcome;
  std::printf(
      "{\"playRestartNs\": %.0f, \"playStealNs\": %.0f, \"playSteal32Ns\": %.0f, "
      "\"playRefusedNs\": %.0f, \"mixRealTime\": %.0f, \"mixResampledRealTime\": %.0f, "
      "\"mixHalfRateRealTime\": %.0f, \"mixDoubleRateRealTime\": %.0f, \"mixTopRateRealTime\": "
      "%.0f}\n",
      playNanoseconds(8, 4, {}, Outcome::Started), playNanoseconds(8, kCues, {}, Outcome::Started),
      playNanoseconds(32, kCues, {}, Outcome::Started),
      playNanoseconds(8, 4, {.cooldown = Seconds{10}}, Outcome::Cooldown),
      timesRealTime({.volume = 0.8, .pan = 0.3, .loop = true}),
      timesRealTime({.rate = 1.06, .loop = true}), timesRealTime({.rate = 0.5, .loop = true}),
      timesRealTime({.rate = 2, .loop = true}), timesRealTime({.rate = 4, .loop = true}));
}
