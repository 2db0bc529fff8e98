#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include "c/listening.hpp"

namespace uisfx::test {
namespace {

/// Whether the next cycle is the loop's, from wherever it has got to.
bool loopsAs(uisfx_engine* engine, const std::vector<float>& cycle) {
  leftSide(engine, 4800);
  const std::vector<float> heard = leftSide(engine, 2 * cycle.size());
  return std::search(heard.begin(), heard.end(), cycle.begin(), cycle.end()) != heard.end();
}

TEST_CASE("thousands of cues can be added before the first render, in any category") {
  uisfx_engine* engine = nullptr;
  must(uisfx_create(48000, nullptr, &engine));
  for (int i = 1; i <= 3000; ++i) {
    const std::vector<float> samples(200, static_cast<float>(i) / 4096);
    const uisfx_pcm pcm = monoPcm(samples);
    const std::string category = "kind-" + std::to_string(i / 100);
    must(uisfx_add_cue(engine, "own", std::to_string(i).c_str(), category.c_str(), &pcm, 1,
                       nullptr));
  }
  for (const char* cue : {"1", "3000"})
    CHECK(uisfx_play(engine, cue, nullptr, nullptr) == UISFX_OK);
  CHECK(leftSide(engine, 150).back() == 3001.0F / 4096);
  uisfx_destroy(engine);
}

TEST_CASE("a bank lists its cues, and outlives its bytes and its pointer in any engine") {
  const bank::Bank low = tones("low", 400);
  BankPointer bank = opened(low);
  CHECK(std::string(uisfx_bank_name(bank.get())) == "low");
  REQUIRE(uisfx_bank_cue_count(bank.get()) == 3);
  uisfx_cue_info cue;
  must(uisfx_bank_cue(bank.get(), 1, &cue, sizeof cue));
  CHECK(std::string(cue.name) + " " + cue.category == "hum beds");
  CHECK((cue.loop == 1 && cue.takes == 1 && cue.positioned == 0));
  CHECK(uisfx_bank_cue(bank.get(), 3, &cue, sizeof cue) == UISFX_ERROR_INVALID_ARGUMENT);

  EnginePointer first = created();
  const EnginePointer second = created(22050);
  must(uisfx_add_bank(first.get(), bank.get()));
  must(uisfx_add_bank(second.get(), bank.get()));
  bank.reset();
  must(uisfx_prepare(first.get(), "low", "beep"));
  CHECK(playsAs(first.get(), "beep", synthesized(low, 0)));
  first.reset();
  must(uisfx_prepare(second.get(), nullptr, "beep"));
  CHECK(playsAs(second.get(), "beep", synthesized(low, 0, 22050)));
}

TEST_CASE("only what is prepared plays, until it is unloaded") {
  const EnginePointer owner = created();
  uisfx_engine* engine = owner.get();
  CHECK(uisfx_prepare(engine, nullptr, nullptr) == UISFX_ERROR_UNKNOWN_PACK);
  must(uisfx_add_bank(engine, opened(tones("low", 400)).get()));
  CHECK(uisfx_play(engine, "beep", nullptr, nullptr) == UISFX_ERROR_NOT_LOADED);
  CHECK(lastError() == "cue 'beep' of pack 'low' needs uisfx_prepare() first");
  CHECK(uisfx_prepare(engine, "lowe", nullptr) == UISFX_ERROR_UNKNOWN_PACK);
  CHECK_THAT(lastError(), ContainsSubstring("did you mean 'low'?"));
  CHECK(uisfx_prepare(engine, "low", "beeb") == UISFX_ERROR_UNKNOWN_CUE);
  CHECK(lastError() == "pack 'low' has no cue 'beeb'; did you mean 'beep'?");

  must(uisfx_prepare(engine, "low", "beep"));
  CHECK(uisfx_play(engine, "hum", nullptr, nullptr) == UISFX_ERROR_NOT_LOADED);
  CHECK(uisfx_play(engine, "beep", nullptr, nullptr) == UISFX_OK);
  must(uisfx_unload(engine, nullptr, nullptr));
  CHECK(uisfx_play(engine, "beep", nullptr, nullptr) == UISFX_ERROR_NOT_LOADED);
  const std::vector<float> beep = synthesized(tones("low", 400), 0);
  CHECK(leftSide(engine, beep.size()) == beep);
  must(uisfx_prepare(engine, "low", nullptr));
  CHECK(playsAs(engine, "beep", beep));
}

TEST_CASE("a running loop moves to a pack that is set, replaced or added again") {
  const EnginePointer owner = playingTones();
  uisfx_engine* engine = owner.get();
  uisfx_voice hum = 0;
  must(uisfx_play(engine, "hum", nullptr, &hum));
  must(uisfx_add_bank(engine, opened(tones("high", 900)).get()));
  CHECK(loopsAs(engine, synthesized(tones("low", 400), 1)));
  must(uisfx_set_pack(engine, "high"));
  CHECK(loopsAs(engine, synthesized(tones("high", 900), 1)));

  must(uisfx_prepare(engine, "high", "beep"));
  must(uisfx_play(engine, "beep", nullptr, nullptr));
  must(uisfx_add_bank(engine, opened(tones("high", 1200)).get()));
  CHECK(loopsAs(engine, synthesized(tones("high", 1200), 1)));
  CHECK(uisfx_play(engine, "beep", nullptr, nullptr) == UISFX_ERROR_NOT_LOADED);

  must(uisfx_remove_pack(engine, "high"));
  must(uisfx_free_unused(engine));
  CHECK(std::string(uisfx_pack(engine)).empty());
  CHECK(uisfx_play(engine, "beep", nullptr, nullptr) == UISFX_ERROR_UNKNOWN_CUE);
  CHECK(loopsAs(engine, synthesized(tones("high", 1200), 1)));
  must(uisfx_add_bank(engine, opened(tones("high", 900)).get()));
  CHECK(loopsAs(engine, synthesized(tones("high", 900), 1)));
  CHECK(uisfx_voice_state(engine, hum) == UISFX_STATE_PLAYING);
}

TEST_CASE("after a change of rate, what was prepared plays as if made at the new rate") {
  const bank::Bank low = tones("low", 400);
  const EnginePointer owner = created();
  uisfx_engine* engine = owner.get();
  must(uisfx_add_bank(engine, opened(low).get()));
  must(uisfx_prepare(engine, "low", "beep"));
  must(uisfx_prepare(engine, "low", "hum"));
  const std::vector<float> own{0.5F, -0.25F, 0.125F};
  const uisfx_pcm pcm = monoPcm(own, 44100);
  must(uisfx_add_cue(engine, "low", "own", nullptr, &pcm, 1, nullptr));
  uisfx_voice hum = 0;
  must(uisfx_play(engine, "hum", nullptr, &hum));
  leftSide(engine, 1000);

  CHECK(uisfx_set_sample_rate(engine, 7999) == UISFX_ERROR_INVALID_ARGUMENT);
  must(uisfx_set_sample_rate(engine, 44100));
  CHECK(uisfx_sample_rate(engine) == 44100);
  CHECK(uisfx_position(engine) == 1000);
  CHECK(loopsAs(engine, synthesized(low, 1, 44100)));
  CHECK(uisfx_stop(engine, hum) == UISFX_OK);
  leftSide(engine, 2000);
  CHECK(playsAs(engine, "beep", synthesized(low, 0, 44100)));
  CHECK(playsAs(engine, "own", own));
  CHECK(uisfx_play(engine, kToneCues[2], nullptr, nullptr) == UISFX_ERROR_NOT_LOADED);
}

TEST_CASE("an app's PCM plays as it was given, beside a bank's cues") {
  const EnginePointer owner = playingTones();
  uisfx_engine* engine = owner.get();
  std::vector<int16_t> integers{16384, -32768, -8192, 4096};
  const uisfx_pcm stereo{integers.data(), UISFX_FORMAT_INT16, 2, 48000, 2};
  must(uisfx_add_cue(engine, "low", "own", "alerts", &stereo, 1, nullptr));
  integers.assign(4, 0);
  must(uisfx_play(engine, "own", nullptr, nullptr));
  std::vector<float> heard(6);
  must(uisfx_render(engine, heard.data(), 3, 2));
  CHECK(heard == std::vector<float>{0.5F, -1, -0.25F, 0.125F, 0, 0});
  CHECK(playsAs(engine, "beep", synthesized(tones("low", 400), 0)));

  const std::vector<float> first{0.5F};
  const std::vector<float> second{0.25F};
  const std::array takes{monoPcm(first), monoPcm(second)};
  must(uisfx_add_cue(engine, "low", "two", nullptr, takes.data(), 2, nullptr));
  CHECK(playsAs(engine, "two", {0.5F, 0}));
  CHECK(playsAs(engine, "two", {0.25F, 0}));
  must(uisfx_add_cue(engine, "low", "beep", nullptr, &takes[1], 1, nullptr));
  CHECK(playsAs(engine, "beep", {0.25F, 0}));
}

TEST_CASE("PCM at another rate keeps its pitch and level") {
  const int32_t hertz = GENERATE(4000, 44100, 384000);
  const auto sineAt = [](std::size_t frame, int32_t rate) {
    return static_cast<float>(
        0.5 * std::sin(2 * std::numbers::pi * 500 * static_cast<double>(frame) / rate));
  };
  std::vector<float> sine(static_cast<std::size_t>(hertz / 10));
  for (std::size_t i = 0; i < sine.size(); ++i) sine[i] = sineAt(i, hertz);
  const uisfx_pcm pcm = monoPcm(sine, hertz);
  uisfx_cue_rules rules = uisfx_default_cue_rules();
  rules.loop = 1;
  const EnginePointer engine = created();
  must(uisfx_add_cue(engine.get(), "mine", "sine", nullptr, &pcm, 1, &rules));
  must(uisfx_play(engine.get(), "sine", nullptr, nullptr));
  const std::vector<float> heard = leftSide(engine.get(), 12000);
  float worst = 0;
  for (std::size_t i = 0; i < heard.size(); ++i) {
    worst = std::max(worst, std::abs(heard[i] - sineAt(i, 48000)));
  }
  CHECK(worst < 1e-3);
}

TEST_CASE("an app's cues obey its rules, and the statistics count them") {
  const EnginePointer owner = created();
  uisfx_engine* engine = owner.get();
  const std::vector<float> steady(48000, 0.1F);
  const uisfx_pcm pcm = monoPcm(steady);
  uisfx_cue_rules rules = uisfx_default_cue_rules();
  rules.cooldown = 0.01;
  rules.retrigger = UISFX_RETRIGGER_OVERLAP;
  rules.voices = 2;
  rules.when_full = UISFX_WHEN_FULL_DISCARD_NEW;
  must(uisfx_add_cue(engine, "mine", "a", "alerts", &pcm, 1, &rules));
  rules = uisfx_default_cue_rules();
  rules.max_distance = 10;
  must(uisfx_add_cue(engine, "mine", "far", "alerts", &pcm, 1, &rules));
  uisfx_category_rules category = uisfx_default_category_rules();
  category.voices = 2;
  must(uisfx_set_category_rules(engine, "mine", "alerts", "front", &category));
  must(uisfx_set_duck(engine, "mine", "music", "front", -20, 0.02, 0.02));

  for (const uisfx_result outcome :
       {UISFX_OK, UISFX_COOLDOWN, UISFX_OK, UISFX_COOLDOWN, UISFX_CUE_LIMIT}) {
    CHECK(uisfx_play(engine, "a", nullptr, nullptr) == outcome);
    leftSide(engine, 300);
  }
  CHECK_THAT(uisfx_duck_gain(engine, "music"), WithinAbs(0.1, 1e-4));
  CHECK(uisfx_play(engine, "far", nullptr, nullptr) == UISFX_ERROR_INVALID_OPTIONS);
  uisfx_play_options options = uisfx_default_play_options();
  options.placement = UISFX_PLACEMENT_POSITION;
  options.position.x = 11;
  CHECK(uisfx_play(engine, "far", &options, nullptr) == UISFX_OUT_OF_RANGE);
  options.position.x = 9;
  CHECK(uisfx_play(engine, "far", &options, nullptr) == UISFX_OK);

  std::array<uisfx_voice_info, 2> voices{};
  int32_t inUse = 0;
  must(uisfx_voices(engine, voices.data(), 2, sizeof voices[0], &inUse));
  CHECK(inUse == 3);
  CHECK(std::string(uisfx_state_name(voices[0].state)) == "fading");
  CHECK(std::string(voices[1].cue) + " " + voices[1].category == "a alerts");
  CHECK(voices[1].remaining == 48000 - 900);

  std::array<int64_t, 5> counts{};
  must(uisfx_count_plays(engine, UISFX_COOLDOWN, &counts[0]));
  must(uisfx_count_evictions(engine, &counts[1]));
  must(uisfx_peak_voices(engine, &counts[2]));
  must(uisfx_peak_voices_of_cue(engine, "far", &counts[3]));
  must(uisfx_peak_voices_of_category(engine, "alerts", &counts[4]));
  CHECK(counts == std::array<int64_t, 5>{2, 1, 2, 1, 2});
}

TEST_CASE("a full queue refuses a change of pack whole") {
  uisfx_config config = uisfx_default_config();
  config.slots = 2;
  config.queue = 4;
  const EnginePointer owner = playingTones(config);
  uisfx_engine* engine = owner.get();
  must(uisfx_play(engine, "hum", nullptr, nullptr));
  for (int i = 0; uisfx_queue_room(engine) > 1; ++i) must(uisfx_set_volume(engine, 2 + i % 2));
  const BankPointer other = opened(tones("low", 900));
  CHECK(uisfx_add_bank(engine, other.get()) == UISFX_ERROR_QUEUE_FULL);
  CHECK_THAT(lastError(), ContainsSubstring("uisfx_render()"));
  must(uisfx_set_volume(engine, 1));
  CHECK(loopsAs(engine, synthesized(tones("low", 400), 1)));
  must(uisfx_add_bank(engine, other.get()));
  CHECK(loopsAs(engine, synthesized(tones("low", 900), 1)));
}

TEST_CASE("after any run of changes, a cue is not loaded or is the right sound") {
  std::mt19937 random(GENERATE(1U, 2U, 3U));
  const EnginePointer owner = created();
  uisfx_engine* engine = owner.get();
  const std::array<const char*, 2> names{"one", "two"};
  std::array<double, 2> pitches{};  // 0 for a pack that is not there.
  std::array<bool, 2> prepared{};
  int32_t hertz = 48000;
  for (int step = 0; step < 120; ++step) {
    const std::size_t at = random() % 2;
    const auto action = pitches[at] == 0 ? 0 : random() % 7;
    if (action == 0) {
      pitches[at] = 300 + static_cast<double>(random() % 500);
      must(uisfx_add_bank(engine, opened(tones(names[at], pitches[at])).get()));
    }
    if (action == 1) must(uisfx_unload(engine, names[at], "beep"));
    if (action == 2) must(uisfx_remove_pack(engine, names[at]));
    if (action == 3) must(uisfx_set_sample_rate(engine, hertz = hertz == 8000 ? 16000 : 8000));
    if (action > 3) must(uisfx_prepare(engine, names[at], "beep"));
    if (action != 3) prepared[at] = action > 3;
    if (action == 2) pitches[at] = 0;

    const std::size_t heard = random() % 2;
    CAPTURE(step, action);
    REQUIRE((uisfx_set_pack(engine, names[heard]) == UISFX_OK) == (pitches[heard] != 0));
    if (prepared[heard]) {
      REQUIRE(playsAs(engine, "beep", synthesized(tones("any", pitches[heard]), 0, hertz)));
    } else if (pitches[heard] != 0) {
      REQUIRE(uisfx_play(engine, "beep", nullptr, nullptr) == UISFX_ERROR_NOT_LOADED);
    }
  }
}

}  // namespace
}  // namespace uisfx::test
