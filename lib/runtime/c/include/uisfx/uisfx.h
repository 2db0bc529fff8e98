/* The uisfx runtime, for C99 and whatever can call it. docs/c-api.md is the guide, and
 * docs/engine.md has the rules of playback.
 *
 * Each call names the thread that may make it:
 *   [control]    One thread at a time for each engine. It may allocate and wait.
 *   [real-time]  The same thread as [control], but the call neither allocates nor locks.
 *   [audio]      One thread at a time, beside the control thread. It neither allocates nor locks.
 *   [any]        Any number of threads, beside all the others.
 *
 * No call keeps a pointer that it was given. Strings are UTF-8, times are seconds, and a flag is 0
 * or 1. Given NULL for an engine or bank, a call fails or, if it has no result code, gives 0 or "".
 *
 * Later releases add only to the end of a struct. Options therefore begin with their size: start
 * from uisfx_default_...() and change what you need, or pass NULL for the defaults. A zeroed struct
 * is refused. A call that fills a struct takes its sizeof. */
#ifndef UISFX_UISFX_H
#define UISFX_UISFX_H

/* NOLINTBEGIN(readability-identifier-naming,modernize-*): this is C */

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* ---- Results ---- */

/* Negative for a failure. Later releases may add codes of either sign. */
typedef int32_t uisfx_result;
#define UISFX_OK 0        /* Done; of a play, started. */
#define UISFX_SCHEDULED 1 /* The play is due later, when a notice gives its outcome. */
#define UISFX_IGNORED 2   /* A voice that has ended, an unknown category or emitter, or a NaN. */
#define UISFX_EMPTY 3     /* No notice is waiting. */
/* The rules refused a play, as they are there to do. */
#define UISFX_DISABLED 4
#define UISFX_COOLDOWN 5
#define UISFX_OUT_OF_RANGE 6
#define UISFX_ALREADY_PLAYING 7
#define UISFX_CUE_LIMIT 8
#define UISFX_CATEGORY_LIMIT 9
#define UISFX_OUTRANKED 10
#define UISFX_NO_FREE_VOICE 11
/* Failures. These change nothing that is heard. */
#define UISFX_ERROR_INVALID_ARGUMENT (-1)
#define UISFX_ERROR_INVALID_BANK (-2) /* Damaged, cut short, too new, or no bank at all. */
#define UISFX_ERROR_UNKNOWN_PACK (-3)
#define UISFX_ERROR_UNKNOWN_CUE (-4)
#define UISFX_ERROR_NOT_LOADED (-5)      /* The cue needs uisfx_prepare(). */
#define UISFX_ERROR_INVALID_OPTIONS (-6) /* A play has a NaN, or lacks the position it needs. */
#define UISFX_ERROR_QUEUE_FULL (-7)      /* Try again after the next uisfx_render(). */
#define UISFX_ERROR_UNSUPPORTED (-8)     /* This build or release of the library lacks it. */
/* These two can leave a call partly done. If that was in the middle of a change to packs or buses,
 * the engine falls silent, and all calls but uisfx_destroy() give UISFX_ERROR_BROKEN. */
#define UISFX_ERROR_OUT_OF_MEMORY (-9)
#define UISFX_ERROR_INTERNAL (-10)
#define UISFX_ERROR_BROKEN (-11)

/* [any] The cause of this thread's latest failure, or "". It lasts until the next one. */
const char* uisfx_last_error(void);
/* [any] Such as "already-playing", or "unknown". These and the other names last for ever. */
const char* uisfx_result_name(uisfx_result result);
/* [any] The library's, such as "1.2.3". */
const char* uisfx_version(void);

/* In an option, leaves the choice to the cue's rules. */
#define UISFX_UNSET (-1)

/* ---- Banks ---- */

/* A compiled pack, as `uisfx-render --target bank` writes it. It never changes. */
typedef struct uisfx_bank uisfx_bank;

typedef struct uisfx_cue_info {
  const char* name; /* Both strings last until the bank is closed. */
  const char* category;
  int32_t loop;
  int32_t positioned; /* Whether a play needs a position or an emitter. */
  int32_t takes;
  int32_t priority;
} uisfx_cue_info;

/* [any] Checks the bytes, which may come from anywhere, and synthesizes nothing. *bank is NULL
 * after a failure. */
uisfx_result uisfx_bank_open(const void* bytes, size_t size, uisfx_bank** bank);
/* [any] Once no other call is using the pointer. Engines that have the bank keep what they need. */
void uisfx_bank_close(uisfx_bank* bank);
/* [any] The pack's name. It lasts until the bank is closed. */
const char* uisfx_bank_name(const uisfx_bank* bank);
/* [any] */
int32_t uisfx_bank_cue_count(const uisfx_bank* bank);
/* [any] `index` counts from 0. */
uisfx_result uisfx_bank_cue(const uisfx_bank* bank, int32_t index, uisfx_cue_info* info,
                            size_t size);

/* ---- The engine ---- */

typedef struct uisfx_engine uisfx_engine;

/* Numbers are held to their ranges. */
typedef struct uisfx_config {
  uint32_t struct_size;
  int32_t voices;  /* The voice ceiling, 1 to 32. */
  int32_t slots;   /* Voices, with those that are fading out or due later; 1 to 1024. */
  int32_t queue;   /* Commands that may wait for uisfx_render(); above `slots`, up to 32768. */
  double cooldown; /* Replaces every cue's own, unless negative. */
  double volume;   /* 0 to 4. */
  uint64_t seed;   /* Decides the order of takes. */
  int32_t limiter; /* Without it the mix has no latency, and can pass full scale. */
  int32_t reserved;
} uisfx_config;

static inline uisfx_config uisfx_default_config(void) {
  const uisfx_config config = {sizeof(uisfx_config), 8, 64, 1024, UISFX_UNSET, 1, 0, 1, 0};
  return config;
}

/* [any] `hertz` is the sample rate, 8000 to 192000. *engine is NULL after a failure. */
uisfx_result uisfx_create(int32_t hertz, const uisfx_config* config, uisfx_engine** engine);
/* [control] Once every other call on it has returned: stop the audio device first. */
void uisfx_destroy(uisfx_engine* engine);
/* [real-time] As it was given, but held to the ranges. */
uisfx_result uisfx_get_config(const uisfx_engine* engine, uisfx_config* config, size_t size);

/* [control] Voices carry on, and every prepared cue is synthesized again at the new rate. The audio
 * thread need not stop: it renders silence until this returns. */
uisfx_result uisfx_set_sample_rate(uisfx_engine* engine, int32_t hertz);
/* [real-time] */
int32_t uisfx_sample_rate(const uisfx_engine* engine);

/* [audio] Overwrites `frames` interleaved frames and moves the clock past them. How the calls
 * divide time changes no sample. One channel gets the mean of left and right; of 3 to 64, all but
 * the first two are silent. */
uisfx_result uisfx_render(uisfx_engine* engine, float* samples, int32_t frames, int32_t channels);
/* [audio] The same, into a buffer for each side. */
uisfx_result uisfx_render_planar(uisfx_engine* engine, float* left, float* right, int32_t frames);

/* [real-time] The frame at which a request takes effect: the first that is not being rendered. */
int64_t uisfx_now(uisfx_engine* engine);
/* [real-time] Runs the clock ahead of the audio, to schedule what follows. It never goes back. */
uisfx_result uisfx_advance_to(uisfx_engine* engine, int64_t frame);
/* [any] How far along the clock the audio has been rendered. */
int64_t uisfx_position(const uisfx_engine* engine);
/* [real-time] How many frames after its place on the clock a sample comes out: under 2 ms. */
int32_t uisfx_latency(uisfx_engine* engine);
/* [real-time] How many more commands fit before UISFX_ERROR_QUEUE_FULL. */
int32_t uisfx_queue_room(const uisfx_engine* engine);

/* ---- Packs ---- */

/* [control] Adds the bank's pack, which becomes current if none is. It replaces any pack of that
 * name whole, and its cues need uisfx_prepare(). Only a loop that is already running is
 * synthesized here, to move over as in uisfx_set_pack(). */
uisfx_result uisfx_add_bank(uisfx_engine* engine, const uisfx_bank* bank);
/* [any] but not the audio thread. Synthesizes a cue, which takes milliseconds, unless that has been
 * done. NULL for `pack` means every pack, and for `cue` every cue. Each can be played as soon as it
 * is finished, with no further call. */
uisfx_result uisfx_prepare(uisfx_engine* engine, const char* pack, const char* cue);
/* [control] Undoes uisfx_prepare(), with NULL as there. Voices play on. */
uisfx_result uisfx_unload(uisfx_engine* engine, const char* pack, const char* cue);
/* [control] One-shots finish, and running loops move over. Any of those that is not prepared in the
 * new pack is synthesized here. */
uisfx_result uisfx_set_pack(uisfx_engine* engine, const char* pack);
/* [real-time] The current pack's name, or "". It lasts until that pack is removed. */
const char* uisfx_pack(const uisfx_engine* engine);
/* [control] Its voices play on. If it was current, none is until one is set or added. */
uisfx_result uisfx_remove_pack(uisfx_engine* engine, const char* pack);
/* [control] Frees the removed sounds that were still playing when they were removed. Every change
 * to a pack or bus does so too. */
uisfx_result uisfx_free_unused(uisfx_engine* engine);

/* ---- An app's own sounds ---- */

typedef int32_t uisfx_format;
#define UISFX_FORMAT_FLOAT 1 /* float, with full scale at 1. */
#define UISFX_FORMAT_INT16 2 /* int16_t, read as n / 32768. */

/* One take of a cue, up to an hour long. This struct will not grow. */
typedef struct uisfx_pcm {
  const void* samples; /* Interleaved. */
  uisfx_format format;
  int32_t channels;    /* 1 or 2. */
  int32_t sample_rate; /* 1000 to 768000. */
  int32_t frames;
} uisfx_pcm;

typedef int32_t uisfx_retrigger;
#define UISFX_RETRIGGER_RESTART 0
#define UISFX_RETRIGGER_IGNORE 1
#define UISFX_RETRIGGER_OVERLAP 2

typedef int32_t uisfx_when_full;
#define UISFX_WHEN_FULL_DISCARD_NEW 0
#define UISFX_WHEN_FULL_STOP_OLDEST 1
#define UISFX_WHEN_FULL_FADE_OLDEST 2

typedef int32_t uisfx_rolloff;
#define UISFX_ROLLOFF_LINEAR 0
#define UISFX_ROLLOFF_LOGARITHMIC 1

/* As in a recipe, a number outside its range is refused. */
typedef struct uisfx_cue_rules {
  uint32_t struct_size;
  int32_t loop;
  double cooldown;           /* 0 to 10. */
  uisfx_retrigger retrigger; /* UISFX_UNSET: one-shots restart, and loops ignore. */
  int32_t priority;          /* -1000 to 1000. */
  int32_t voices;            /* 1 to 32, or 0 for no limit of its own. */
  uisfx_when_full when_full;
  double min_distance; /* Full volume up to here. */
  double max_distance; /* Silent from here, up to 100000; or 0 for a cue that is not positioned. */
  uisfx_rolloff rolloff;
  int32_t reserved;
} uisfx_cue_rules;

static inline uisfx_cue_rules uisfx_default_cue_rules(void) {
  const uisfx_cue_rules rules = {sizeof(uisfx_cue_rules),     0, 0, UISFX_UNSET,          0, 0,
                                 UISFX_WHEN_FULL_STOP_OLDEST, 1, 0, UISFX_ROLLOFF_LINEAR, 0};
  return rules;
}

typedef struct uisfx_category_rules {
  uint32_t struct_size;
  int32_t voices; /* 1 to 32, or 0 for no limit. */
  double fade;    /* How long UISFX_WHEN_FULL_FADE_OLDEST takes, 0 to 10. */
  uisfx_when_full when_full;
  int32_t reserved;
} uisfx_category_rules;

static inline uisfx_category_rules uisfx_default_category_rules(void) {
  const uisfx_category_rules rules = {sizeof(uisfx_category_rules), 0, 0.1,
                                      UISFX_WHEN_FULL_STOP_OLDEST, 0};
  return rules;
}

/* [control] Copies 1 to 64 takes into a pack, as a new cue or in place of one, ready to play. A
 * pack that the engine lacks is made, and becomes current if none is. Each name is 1 to 64 of a-z,
 * 0-9, - and _. A NULL category is "general". */
uisfx_result uisfx_add_cue(uisfx_engine* engine, const char* pack, const char* cue,
                           const char* category, const uisfx_pcm* takes, int32_t count,
                           const uisfx_cue_rules* rules);
/* [control] Replaces a pack's rules for a category. A NULL bus is the one named as the category. */
uisfx_result uisfx_set_category_rules(uisfx_engine* engine, const char* pack, const char* category,
                                      const char* bus, const uisfx_category_rules* rules);
/* [control] In this pack, while the bus `by` sounds, `bus` falls to `decibels`: -120 to 0, where 0
 * removes the rule. The times are 0.015 to 10. */
uisfx_result uisfx_set_duck(uisfx_engine* engine, const char* pack, const char* bus, const char* by,
                            double decibels, double attack, double release);

/* ---- Playing ---- */

/* Names one voice until it ends or starts to fade out, after which it is ignored. 0 names none. */
typedef uint64_t uisfx_voice;

typedef int32_t uisfx_curve;
#define UISFX_CURVE_LINEAR 0
#define UISFX_CURVE_EQUAL_POWER 1
#define UISFX_CURVE_EXPONENTIAL 2

/* A positioned cue needs a position or an emitter, and other cues ignore them. */
typedef int32_t uisfx_placement;
#define UISFX_PLACEMENT_NONE 0
#define UISFX_PLACEMENT_POSITION 1
#define UISFX_PLACEMENT_EMITTER 2

/* Right-handed. This struct will not grow. */
typedef struct uisfx_vec3 {
  double x;
  double y;
  double z;
} uisfx_vec3;

/* Numbers are held to their ranges. */
typedef struct uisfx_play_options {
  uint32_t struct_size;
  int32_t loop;              /* A flag, or UISFX_UNSET. */
  double volume;             /* 0 to 4. */
  double pan;                /* -1, left, to 1. */
  double rate;               /* 0.25 to 4; changes speed and pitch together. */
  double cooldown;           /* Replaces the cue's own, unless negative. */
  double fade_in;            /* Up to 60. */
  uisfx_curve curve;         /* Of the fade. */
  uisfx_retrigger retrigger; /* Or UISFX_UNSET. */
  int64_t at; /* It is due `delay` after this frame, or after uisfx_now() if later. */
  double delay;
  uisfx_vec3 position;
  uint64_t emitter;
  uisfx_placement placement; /* Which of the two above to use. */
  int32_t reserved;
} uisfx_play_options;

static inline uisfx_play_options uisfx_default_play_options(void) {
  /* clang-format off */
  const uisfx_play_options options = {
      sizeof(uisfx_play_options), UISFX_UNSET, 1, 0, 1, UISFX_UNSET, 0, UISFX_CURVE_LINEAR,
      UISFX_UNSET, 0, 0, {0, 0, 0}, 0, UISFX_PLACEMENT_NONE, 0};
  /* clang-format on */
  return options;
}

/* [real-time] Plays a cue of the current pack. `voice`, unless NULL, gets the new voice; after
 * UISFX_COOLDOWN or UISFX_ALREADY_PLAYING, the cue's live one if it has one; and otherwise 0. */
uisfx_result uisfx_play(uisfx_engine* engine, const char* cue, const uisfx_play_options* options,
                        uisfx_voice* voice);

/* [real-time] Each goes in a straight line over `glide`, which is held to 0.015 to 60. */
uisfx_result uisfx_set_voice_volume(uisfx_engine* engine, uisfx_voice voice, double volume,
                                    double glide);
uisfx_result uisfx_set_voice_pan(uisfx_engine* engine, uisfx_voice voice, double pan, double glide);
uisfx_result uisfx_set_voice_rate(uisfx_engine* engine, uisfx_voice voice, double rate,
                                  double glide);

/* [real-time] A stop is a fade of 15 ms. Stops and fades always have room in the queue. */
uisfx_result uisfx_stop(uisfx_engine* engine, uisfx_voice voice);
uisfx_result uisfx_stop_category(uisfx_engine* engine, const char* category);
uisfx_result uisfx_stop_all(uisfx_engine* engine);
uisfx_result uisfx_fade_out(uisfx_engine* engine, uisfx_voice voice, double time,
                            uisfx_curve curve);
uisfx_result uisfx_fade_out_category(uisfx_engine* engine, const char* category, double time,
                                     uisfx_curve curve);
uisfx_result uisfx_fade_out_all(uisfx_engine* engine, double time, uisfx_curve curve);

/* [real-time] */
uisfx_result uisfx_pause(uisfx_engine* engine, uisfx_voice voice);
uisfx_result uisfx_resume(uisfx_engine* engine, uisfx_voice voice);
uisfx_result uisfx_pause_category(uisfx_engine* engine, const char* category);
uisfx_result uisfx_resume_category(uisfx_engine* engine, const char* category);

/* [real-time] The master volume, 0 to 4. */
uisfx_result uisfx_set_volume(uisfx_engine* engine, double volume);
double uisfx_volume(const uisfx_engine* engine);
/* [real-time] Disabling stops every voice. */
uisfx_result uisfx_set_enabled(uisfx_engine* engine, int32_t enabled);
int32_t uisfx_enabled(const uisfx_engine* engine);

/* [real-time] NULL gives the origin, -z and +y in turn, which puts +x to the right. Ignored unless
 * `forward` and `up` point different ways. */
uisfx_result uisfx_set_listener(uisfx_engine* engine, const uisfx_vec3* position,
                                const uisfx_vec3* forward, const uisfx_vec3* up);
/* [control] Creates the emitter, under any number that the app chooses, or moves it. */
uisfx_result uisfx_move_emitter(uisfx_engine* engine, uint64_t emitter, const uisfx_vec3* position);
/* [control] The voices that follow it fade out. */
uisfx_result uisfx_remove_emitter(uisfx_engine* engine, uint64_t emitter);

/* ---- Buses ---- */

/* [control] Any name is a bus, which feeds "master" until told otherwise. What is set here outlasts
 * pack changes. A change that would close a cycle is an invalid argument. */
uisfx_result uisfx_set_bus_gain(uisfx_engine* engine, const char* bus, double decibels);
uisfx_result uisfx_set_bus_mute(uisfx_engine* engine, const char* bus, int32_t mute);
uisfx_result uisfx_set_bus_soft_clip(uisfx_engine* engine, const char* bus, int32_t clip);
uisfx_result uisfx_set_bus_outputs(uisfx_engine* engine, const char* bus,
                                   const char* const* outputs, int32_t count);
uisfx_result uisfx_connect(uisfx_engine* engine, const char* from, const char* to);
uisfx_result uisfx_disconnect(uisfx_engine* engine, const char* from, const char* to);
/* [real-time] The factor by which ducking lowers the bus, as of the last frame rendered. It is 1
 * for a bus with no such rule, and for NULL. */
double uisfx_duck_gain(const uisfx_engine* engine, const char* bus);

/* ---- Reports. Their strings last as long as the engine. ---- */

typedef int32_t uisfx_state;
#define UISFX_STATE_ENDED 0
#define UISFX_STATE_WAITING 1
#define UISFX_STATE_PLAYING 2
#define UISFX_STATE_PAUSED 3
#define UISFX_STATE_FADING 4 /* Only from uisfx_voices(). */

/* [real-time] */
uisfx_state uisfx_voice_state(uisfx_engine* engine, uisfx_voice voice);
/* [any] */
const char* uisfx_state_name(uisfx_state state);

typedef struct uisfx_voice_info {
  uisfx_voice voice;
  uint64_t id;       /* As in notices. */
  int64_t remaining; /* Frames until it ends or, for a running loop, until its cycle does. */
  double progress;   /* 0 to 1, through the sound or its cycle. */
  const char* cue;
  const char* category;
  uisfx_state state;
  int32_t loop;
  int32_t take; /* From 1. */
  int32_t reserved;
} uisfx_voice_info;

/* [control] Fills in up to `capacity` of the slots in use, oldest first. `size` is that of one
 * element. *count gets the number in use, which may be more. */
uisfx_result uisfx_voices(uisfx_engine* engine, uisfx_voice_info* voices, int32_t capacity,
                          size_t size, int32_t* count);

/* Later releases may add kinds and reasons. */
typedef int32_t uisfx_notice_kind;
#define UISFX_NOTICE_PLAY 0  /* Accepted or refused. */
#define UISFX_NOTICE_STOP 1  /* The voice has begun to fade out. */
#define UISFX_NOTICE_FADED 2 /* A stopped voice has given up its slot. */
#define UISFX_NOTICE_END 3   /* The voice has played its last frame without being stopped. */
#define UISFX_NOTICE_PAUSE 4
#define UISFX_NOTICE_RESUME 5
#define UISFX_NOTICE_MIGRATE 6  /* A loop is moving to another sound. */
#define UISFX_NOTICE_SCHEDULE 7 /* A play is due at `start`. */

typedef int32_t uisfx_reason;
#define UISFX_REASON_STOPPED 0
#define UISFX_REASON_RESTARTED 1
#define UISFX_REASON_CUE_LIMIT 2
#define UISFX_REASON_CATEGORY_LIMIT 3
#define UISFX_REASON_STOLEN 4
#define UISFX_REASON_DISABLED 5
#define UISFX_REASON_OUT_OF_RANGE 6
#define UISFX_REASON_EMITTER_REMOVED 7

typedef struct uisfx_notice {
  uisfx_notice_kind kind;
  uisfx_result outcome; /* PLAY. */
  uisfx_reason reason;  /* STOP. */
  int32_t take;         /* From 1. */
  int64_t frame;
  uint64_t id; /* Counts accepted and scheduled plays from 1; 0 for any other. */
  uisfx_voice voice;
  int64_t start;   /* PLAY, SCHEDULE: when the voice first sounds. */
  int64_t frames;  /* PLAY, MIGRATE: the length of the sound, or of a cycle, at its rate. */
  int64_t end;     /* STOP: when the voice ends. */
  const char* cue; /* "" for a name that no pack has. */
} uisfx_notice;

/* [real-time] The oldest unread notice, or UISFX_EMPTY. The latest 2048 wait to be read. */
uisfx_result uisfx_next_notice(uisfx_engine* engine, uisfx_notice* notice, size_t size);
/* [any] */
const char* uisfx_reason_name(uisfx_reason reason);

/* [control] Since the engine was made: the plays that had an outcome, the voices stopped by a limit
 * or the ceiling, and the most voices at once. Unsupported with UISFX_ENGINE_STATISTICS off. */
uisfx_result uisfx_count_plays(const uisfx_engine* engine, uisfx_result outcome, int64_t* count);
uisfx_result uisfx_count_evictions(const uisfx_engine* engine, int64_t* count);
uisfx_result uisfx_peak_voices(const uisfx_engine* engine, int64_t* count);
uisfx_result uisfx_peak_voices_of_cue(const uisfx_engine* engine, const char* cue, int64_t* count);
uisfx_result uisfx_peak_voices_of_category(const uisfx_engine* engine, const char* category,
                                           int64_t* count);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

/* NOLINTEND(readability-identifier-naming,modernize-*) */

#endif
