#include <uisfx/engine/options.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <thread>

#include "c/listening.hpp"

namespace uisfx::test {
namespace {

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();
constexpr double kInfinity = std::numeric_limits<double>::infinity();

std::string refusal(uisfx_result result) {
  return result == UISFX_ERROR_INVALID_ARGUMENT ? lastError() : uisfx_result_name(result);
}

TEST_CASE("the header's defaults are the engine's") {
  uisfx_engine* made = nullptr;
  must(uisfx_create(48000, nullptr, &made));
  const EnginePointer engine(made, uisfx_destroy);
  uisfx_config config;
  must(uisfx_get_config(made, &config, sizeof config));
  const engine::Config usual;
  CHECK((config.voices == usual.voices && config.slots == usual.slots));
  CHECK((config.queue == usual.queue && config.volume == usual.volume));
  CHECK((config.seed == usual.seed && config.cooldown == UISFX_UNSET && config.limiter == 1));
  CHECK(uisfx_latency(made) == 93);
  CHECK(uisfx_default_category_rules().fade == CategoryRules{}.fade.value);
}

TEST_CASE("a zeroed struct, or one of a later release, is refused") {
  const EnginePointer engine = playingTones();
  uisfx_engine* other = engine.get();
  const uisfx_config config{};
  CHECK(refusal(uisfx_create(48000, &config, &other)) ==
        "a uisfx_config must start as a copy of uisfx_default_config()");
  CHECK(other == nullptr);
  uisfx_play_options options{};
  CHECK_THAT(refusal(uisfx_play(engine.get(), "beep", &options, nullptr)),
             ContainsSubstring("uisfx_default_play_options()"));
  options.struct_size = sizeof options + 8;
  CHECK(uisfx_play(engine.get(), "beep", &options, nullptr) == UISFX_ERROR_UNSUPPORTED);
}

TEST_CASE("a report fills the room that it is given, and no more") {
  const EnginePointer engine = playingTones();
  must(uisfx_play(engine.get(), "beep", nullptr, nullptr));
  struct {
    uisfx_notice notice;
    int64_t later = -1;
    int64_t beyond = -1;
  } grown;
  CHECK(refusal(uisfx_next_notice(engine.get(), &grown.notice, sizeof(void*))) ==
        "`size` must be sizeof *notice");
  must(uisfx_next_notice(engine.get(), &grown.notice, sizeof grown - sizeof grown.beyond));
  CHECK(std::string(grown.notice.cue) == "beep");
  CHECK((grown.later == 0 && grown.beyond == -1));
  CHECK(uisfx_next_notice(engine.get(), &grown.notice, sizeof grown.notice) == UISFX_EMPTY);
}

TEST_CASE("bytes that are no bank get the reader's message") {
  const std::vector<std::uint8_t> bytes = orThrow(bank::writeBank(tones("low", 400)));
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    uisfx_bank* bank = nullptr;
    REQUIRE(uisfx_bank_open(bytes.data(), size, &bank) == UISFX_ERROR_INVALID_BANK);
    REQUIRE(lastError() == bank::readBank({bytes.data(), size}).failure().message);
  }
}

TEST_CASE("NaN, infinity, and numbers that name nothing leave the sound alone") {
  const EnginePointer owner = playingTones();
  uisfx_engine* engine = owner.get();
  uisfx_voice voice = 0;
  must(uisfx_play(engine, "beep", nullptr, &voice));
  using Options = uisfx_play_options;
  for (const auto field : {&Options::volume, &Options::pan, &Options::rate, &Options::cooldown,
                           &Options::fade_in, &Options::delay}) {
    Options options = uisfx_default_play_options();
    options.*field = kNaN;
    CHECK(uisfx_play(engine, "hum", &options, nullptr) == UISFX_ERROR_INVALID_OPTIONS);
  }
  for (const auto field :
       {&Options::loop, &Options::curve, &Options::retrigger, &Options::placement}) {
    Options options = uisfx_default_play_options();
    options.*field = GENERATE(-2, 3, 256);
    CHECK_THAT(refusal(uisfx_play(engine, "hum", &options, nullptr)), ContainsSubstring("none of"));
  }
  const uisfx_vec3 nowhere{kInfinity, kNaN, 0};
  for (const uisfx_result result :
       {uisfx_set_volume(engine, kNaN), uisfx_set_voice_rate(engine, voice, kNaN, 1),
        uisfx_set_voice_pan(engine, voice, 1, kNaN), uisfx_set_bus_gain(engine, "alerts", kNaN),
        uisfx_move_emitter(engine, 1, &nowhere), uisfx_set_listener(engine, &nowhere, {}, {}),
        uisfx_stop(engine, 0), uisfx_stop(engine, ~uisfx_voice{}), uisfx_pause(engine, 12345),
        uisfx_stop_category(engine, "none"), uisfx_remove_emitter(engine, 9)}) {
    CHECK(result == UISFX_IGNORED);
  }
  CHECK(refusal(uisfx_fade_out(engine, voice, 1, 3)) == "`curve` is none of its constants");
  CHECK(refusal(uisfx_connect(engine, "a", "a")) == "the buses would form a cycle: a -> a");
  const std::vector<float> beep = synthesized(tones("low", 400), 0);
  CHECK(leftSide(engine, beep.size()) == beep);
}

TEST_CASE("PCM and rules that make no sense are refused with the cause") {
  const EnginePointer engine = created();
  std::vector<float> samples{0.5F, 0.5F};
  const auto add = [&](uisfx_pcm pcm, const uisfx_cue_rules* rules = nullptr,
                       const char* cue = "a") {
    return refusal(uisfx_add_cue(engine.get(), "mine", cue, nullptr, &pcm, 1, rules));
  };
  const float* data = samples.data();
  CHECK(add({}) == "`samples` is NULL");
  CHECK_THAT(add({data, 0, 1, 48000, 2}), ContainsSubstring("`format`"));
  CHECK(add({data, UISFX_FORMAT_FLOAT, 3, 48000, 1}) == "`channels` must be from 1 to 2");
  CHECK(add({data, UISFX_FORMAT_FLOAT, 1, 48, 2}) == "`sample_rate` must be from 1000 to 768000");
  CHECK(add({data, UISFX_FORMAT_FLOAT, 1, 8000, -1}) == "`frames` must be from 1 to 28800000");
  CHECK_THAT(add(monoPcm(samples), nullptr, "My Cue"), ContainsSubstring("'My Cue' cannot name"));
  uisfx_cue_rules rules = uisfx_default_cue_rules();
  rules.priority = 1001;
  CHECK(add(monoPcm(samples), &rules) == "`priority` must be from -1000 to 1000");
  rules.cooldown = kNaN;
  CHECK(add(monoPcm(samples), &rules) == "`cooldown` must be from 0 to 10");
  samples[1] = GENERATE(std::nanf(""), 32767.0F);
  CHECK_THAT(add(monoPcm(samples)), ContainsSubstring("full scale at 1"));
  CHECK(std::string(uisfx_pack(engine.get())).empty());

  CHECK(refusal(uisfx_set_duck(playingTones().get(), "low", "music", "alerts", -6, 0, 1)) ==
        "`attack` must be from 0.015 to 10");
}

TEST_CASE("every layout of channels carries the same mix") {
  constexpr std::size_t kFrames = 700;
  const auto heard = [](int32_t channels) {
    const EnginePointer engine = playingTones();
    uisfx_play_options options = uisfx_default_play_options();
    options.pan = 0.5;
    must(uisfx_play(engine.get(), "beep", &options, nullptr));
    std::vector<float> samples(kFrames * static_cast<std::size_t>(channels), 9);
    must(uisfx_render(engine.get(), samples.data(), kFrames, channels));
    return samples;
  };
  const std::vector<float> stereo = heard(2);
  std::vector<float> mono;
  std::vector<float> surround;
  for (std::size_t i = 0; i < stereo.size(); i += 2) {
    mono.push_back((stereo[i] + stereo[i + 1]) / 2);
    surround.insert(surround.end(), {stereo[i], stereo[i + 1], 0, 0, 0, 0});
  }
  CHECK(std::ranges::max(mono) > 0.01);
  CHECK(heard(1) == mono);
  CHECK(heard(6) == surround);

  CHECK(refusal(uisfx_render(nullptr, mono.data(), kFrames, 1)) == "`engine` is NULL");
  CHECK(mono == std::vector<float>(kFrames));
}

TEST_CASE("each result has a name of its own") {
  std::set<std::string> names;
  for (uisfx_result result = UISFX_ERROR_BROKEN; result <= UISFX_NO_FREE_VOICE; ++result) {
    CHECK(names.insert(uisfx_result_name(result)).second);
  }
  CHECK(!names.contains("unknown"));
  CHECK(std::string(uisfx_result_name(UISFX_ALREADY_PLAYING)) == "already-playing");
  for (const char* name : {uisfx_result_name(99), uisfx_state_name(-1), uisfx_reason_name(8)}) {
    CHECK(std::string(name) == "unknown");
  }
}

TEST_CASE("the last error is each thread's own, and a long one ends on a whole character") {
  const EnginePointer engine = playingTones();
  std::string name = GENERATE("", "x");
  for (int i = 0; i < 400; ++i) name += "é";
  CHECK(uisfx_play(engine.get(), name.c_str(), nullptr, nullptr) == UISFX_ERROR_UNKNOWN_CUE);
  std::thread([] { uisfx_stop_all(nullptr); }).join();
  CHECK(lastError().starts_with("pack 'low' has no cue '"));
  CHECK(lastError().ends_with("é"));
}

}  // namespace
}  // namespace uisfx::test
