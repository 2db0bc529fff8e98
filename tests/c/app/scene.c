/* Performs scene.scenario.yaml. Prints its notices, and writes its samples to scene.raw. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <uisfx/uisfx.h>

#define BLOCK 317
#define FRAMES_A_MS 48

static uisfx_engine* engine;
static FILE* mix;

static void must(uisfx_result result) {
  if (result >= 0) return;
  fprintf(stderr, "%s\n", uisfx_last_error());
  exit(1);
}

static void add(const char* path) {
  static char bytes[1 << 20];
  uisfx_bank* bank;
  FILE* file = fopen(path, "rb");
  must(uisfx_bank_open(bytes, fread(bytes, 1, sizeof bytes, file), &bank));
  fclose(file);
  must(uisfx_add_bank(engine, bank));
  uisfx_bank_close(bank);
}

static void report(void) {
  uisfx_notice n;
  while (uisfx_next_notice(engine, &n, sizeof n) == UISFX_OK) {
    printf("%d %s %s %s %" PRId64 " %" PRIu64 " %" PRId64 " %" PRId64 " %" PRId64 " %d\n", n.kind,
           n.cue, uisfx_result_name(n.outcome), uisfx_reason_name(n.reason), n.frame, n.id, n.start,
           n.frames, n.end, n.take);
  }
}

static void render_to(int64_t frame) {
  float stereo[2 * BLOCK];
  int64_t left;
  while ((left = frame - uisfx_position(engine)) > 0) {
    const int32_t frames = left < BLOCK ? (int32_t)left : BLOCK;
    must(uisfx_render(engine, stereo, frames, 2));
    fwrite(stereo, 2 * sizeof(float), (size_t)frames, mix);
  }
}

/* Gives the engine back, once the time has come. */
static uisfx_engine* at(int ms) {
  render_to((int64_t)ms * FRAMES_A_MS);
  return engine;
}

static uisfx_play_options options;

static uisfx_voice play(int ms, const char* cue) {
  uisfx_voice voice;
  must(uisfx_play(at(ms), cue, &options, &voice));
  options = uisfx_default_play_options();
  return voice;
}

static uisfx_voice play_voices(void) {
  uisfx_voice loop;
  options = uisfx_default_play_options();
  options.fade_in = 0.05;
  options.curve = UISFX_CURVE_EQUAL_POWER;
  loop = play(0, "loading");
  must(uisfx_play(at(10), "loading", NULL, NULL));
  for (int i = 0; i < 5; ++i) {
    options.volume = 0.5;
    options.pan = -0.25;
    play(20 + 20 * i, "hover");
  }
  for (int i = 0; i < 6; ++i) {
    options.cooldown = 0;
    options.retrigger = UISFX_RETRIGGER_OVERLAP;
    play(150 + 10 * i, "typing");
  }
  must(uisfx_set_voice_volume(at(300), loop, 2, 0.2));
  must(uisfx_set_voice_pan(engine, loop, 0.5, 0.2));
  must(uisfx_set_voice_rate(engine, loop, 1.25, 0.2));
  options.rate = 0.75;
  options.delay = 0.1;
  play(350, "success");
  options.at = 860 * FRAMES_A_MS;
  {
    const uisfx_voice late = play(360, "warning");
    must(uisfx_stop(at(400), late));
  }
  options.volume = 4;
  play(500, "error");
  return loop;
}

static void place_voices(void) {
  const uisfx_vec3 listener = {1, 0, 0}, forward = {0, 0, 1}, from = {5, 0, 0}, to = {-3, 1, 2};
  must(uisfx_set_listener(at(600), &listener, &forward, NULL));
  must(uisfx_move_emitter(engine, UINT64_MAX, &from));
  options.placement = UISFX_PLACEMENT_EMITTER;
  options.emitter = UINT64_MAX;
  options.loop = 1;
  play(600, "notification");
  must(uisfx_move_emitter(at(650), UINT64_MAX, &to));
  must(uisfx_remove_emitter(at(700), UINT64_MAX));
  options.placement = UISFX_PLACEMENT_POSITION;
  options.position.x = 50;
  options.cooldown = 0;
  play(710, "notification");
}

static void change_the_mix(uisfx_voice loop) {
  const char* const side[] = {"side"};
  must(uisfx_set_pack(at(800), "scifi"));
  must(uisfx_prepare(engine, "scifi", NULL));
  must(uisfx_pause(at(900), loop));
  must(uisfx_resume(at(950), loop));
  must(uisfx_pause_category(at(1000), "loops"));
  must(uisfx_resume_category(at(1050), "loops"));
  must(uisfx_set_bus_gain(at(1100), "loops", 12));
  must(uisfx_set_bus_soft_clip(engine, "loops", 1));
  must(uisfx_set_bus_outputs(engine, "loops", side, 1));
  must(uisfx_connect(at(1150), "loops", "master"));
  must(uisfx_set_bus_mute(at(1200), "side", 1));
  must(uisfx_disconnect(at(1250), "loops", "side"));
  must(uisfx_set_volume(at(1300), 2));
  must(uisfx_fade_out(at(1350), loop, 0.1, UISFX_CURVE_EXPONENTIAL));
  play(1400, "recording");
  must(uisfx_stop_category(at(1500), "loops"));
  play(1550, "success");
  must(uisfx_set_enabled(at(1600), 0));
  play(1610, "hover");
  must(uisfx_set_enabled(at(1650), 1));
  play(1700, "error");
  must(uisfx_fade_out_all(at(1750), 0.05, UISFX_CURVE_LINEAR));
}

int main(void) {
  uisfx_voice loop;
  uisfx_config config = uisfx_default_config();
  config.voices = 4;
  config.seed = 7;
  config.volume = 0.75;
  must(uisfx_create(1000 * FRAMES_A_MS, &config, &engine));
  add("dist/scene.uisfx");
  add("dist/scifi.uisfx");
  must(uisfx_prepare(engine, "scene", NULL));
  mix = fopen("scene.raw", "wb");

  loop = play_voices();
  place_voices();
  change_the_mix(loop);
  at(2000);
  report();
  render_to(uisfx_position(engine) + uisfx_latency(engine));
  uisfx_destroy(engine);
  return fclose(mix);
}
