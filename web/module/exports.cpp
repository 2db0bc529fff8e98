// The calls that src/engine.js makes. An instance of the module is one player, and is thrown away
// whole, so nothing here is ever freed. An option that was left out arrives as NaN.
#include <uisfx/bank/bank.hpp>
#include <uisfx/core/names.hpp>
#include <uisfx/engine/basic_engine.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

#define UISFX_EXPORT(name) extern "C" __attribute__((export_name(#name)))
#define UISFX_IMPORT(name) extern "C" __attribute__((import_module("js"), import_name(#name)))

using namespace uisfx;
using namespace uisfx::engine;

UISFX_IMPORT(failed) void reportFailure(const char* message, std::size_t size);
UISFX_IMPORT(decided) void reportOutcome(const char* name, std::size_t size, double voice);
UISFX_IMPORT(ended) void reportEnd(double voice);

/// The JavaScript passes on only names that it knows.
std::string uisfx::didYouMean(std::string_view /*typed*/,
                              std::span<const std::string> /*candidates*/) {
  return {};
}

namespace {

constexpr int kSlots = 64;
/// The frames that open a stretch of sound, and fade in over the same frames of the one before.
constexpr std::size_t kOverlap = 128;

struct Pack {
  bank::Bank bank;
  std::vector<char> made;
};

BasicEngine* player;
std::string input;
std::array<float, 2 * kOverlap> overlap;
std::vector<float> stretch;

double numberOf(Handle handle) {
  return static_cast<double>(handle.generation) * kSlots + handle.slot;
}

Handle handleOf(double voice) {
  const auto number = static_cast<std::uint64_t>(voice);
  return {static_cast<std::uint32_t>(number % kSlots), static_cast<std::uint32_t>(number / kSlots)};
}

std::optional<double> given(double value) {
  return std::isnan(value) ? std::nullopt : std::optional(value);
}

std::optional<Seconds> givenTime(double milliseconds) {
  return std::isnan(milliseconds) ? std::nullopt : std::optional(Seconds{milliseconds / 1000});
}

Seconds timeOr(double milliseconds, Seconds usual = {}) {
  return givenTime(milliseconds).value_or(usual);
}

Fade fadeOf(double milliseconds, Fade usual) { return {timeOr(milliseconds, usual.time)}; }

void report(const Failure& failure) {
  reportFailure(failure.message.data(), failure.message.size());
}

}  // namespace

/// Where to write the bytes of a bank, or the name of a cue or bus, for the calls that take one.
UISFX_EXPORT(input) char* makeRoomForInput(std::size_t size) {
  input.resize(size);
  return input.data();
}

/// Returns the sample rate, held to its range.
UISFX_EXPORT(start) int startEngine(int sampleRate, double voices, double cooldown) {
  Config config{.sampleRate = sampleRate,
                .slots = kSlots,
                .queue = 2 * kSlots,
                .cooldown = givenTime(cooldown)};
  if (given(voices)) config.voices = static_cast<int>(std::clamp(voices, 0.0, 1.0 * kSlots));
  player = new BasicEngine(config);
  return player->config().sampleRate;
}

UISFX_EXPORT(addPack) Pack* addPack() {
  auto read = bank::readBank({reinterpret_cast<const std::uint8_t*>(input.data()), input.size()});
  if (!read) {
    report(read.failure());
    return nullptr;
  }
  auto* pack = new Pack{std::move(*read)};
  pack->made = std::vector<char>(pack->bank.takes.size());
  if (const auto added = player->addPack(pack->bank.info); !added) {
    report(added.failure());
    return nullptr;
  }
  return pack;
}

/// Synthesizes a cue, unless the pack lacks it or that has been done.
UISFX_EXPORT(prepare) void prepareCue(Pack* pack) {
  const PackInfo& info = pack->bank.info;
  for (std::size_t cue = 0; cue < info.cues.size(); ++cue) {
    if (info.cues[cue].name != input || std::exchange(pack->made[cue], 1) == 1) continue;
    std::ignore = player->store(info.name, input,
                                std::make_shared<const std::vector<Audio>>(bank::synthesizeCue(
                                    pack->bank, cue, player->config().sampleRate)));
  }
}

UISFX_EXPORT(setPack) void setPack(const Pack* pack) {
  std::ignore = player->setPack(pack->bank.info.name);
}

/// `retrigger` is -1 for the cue's own.
UISFX_EXPORT(play)
double playCue(double volume, double pan, double rate, double loop, int retrigger, double cooldown,
               double fadeIn, double delay, double x, double y, double z) {
  PlayOptions options{.volume = given(volume).value_or(1),
                      .pan = given(pan).value_or(0),
                      .rate = given(rate).value_or(1),
                      .cooldown = givenTime(cooldown),
                      .fadeIn = fadeOf(fadeIn, {}),
                      .delay = timeOr(delay)};
  if (given(loop)) options.loop = loop != 0;
  if (retrigger >= 0) options.retrigger = static_cast<Retrigger>(retrigger);
  if (given(x)) options.position = {x, y, z};
  return numberOf(player->play(input, options).handle);
}

UISFX_EXPORT(change)
void changeVoice(double voice, double volume, double pan, double rate, double glide) {
  player->changeVoice(handleOf(voice),
                      {given(volume), given(pan), given(rate), timeOr(glide, VoiceChange{}.glide)});
}

UISFX_EXPORT(stop) void stopVoice(double voice, double fade) {
  player->stop(handleOf(voice), fadeOf(fade, kUsualStop));
}

UISFX_EXPORT(pause) void pauseVoice(double voice) { player->pause(handleOf(voice)); }
UISFX_EXPORT(resume) void resumeVoice(double voice) { player->resume(handleOf(voice)); }

UISFX_EXPORT(set) void setVolumeAndEnabled(double volume, bool enabled) {
  player->setVolume(volume);
  player->setEnabled(enabled);
}

UISFX_EXPORT(setBus) void setBus(double gain, double mute) {
  BusChange change;
  if (given(gain)) change.gain = {gain};
  if (given(mute)) change.mute = mute != 0;
  std::ignore = player->changeBus(input, change);
}

UISFX_EXPORT(duckGain) double duckGainOfBus() { return player->duckGain(input); }

/// Moves the clock to `frame`, which is where it is or at least kOverlap later.
UISFX_EXPORT(advance) void advanceClock(double frame) {
  Mixer& mixer = player->mixer();
  const Frame before = static_cast<Frame>(frame) - mixer.position() - Frame{kOverlap};
  mixer.skip(before);
  if (before >= 0) mixer.render(overlap);
}

/// Tells of the plays that were decided and the voices that ended, and returns whether anything
/// has been asked that changes the sound.
UISFX_EXPORT(report) bool reportNotices() {
  while (const auto notice = player->nextNotice()) {
    using Kind = Notice::Kind;
    if (notice->kind == Kind::End || notice->kind == Kind::Faded)
      reportEnd(numberOf(notice->handle));
    const bool scheduled = notice->kind == Kind::Schedule;
    if (notice->kind != Kind::Play && !scheduled) continue;
    const std::string_view name = nameOf(scheduled ? Outcome::Scheduled : notice->outcome);
    reportOutcome(name.data(), name.size(), numberOf(notice->handle));
  }
  return player->queueRoom() < player->config().queue;
}

/// The fields of Outlook, and then the latency.
UISFX_EXPORT(outlook) const double* outlookNow() {
  static std::array<double, 4> numbers;
  const Outlook outlook = player->mixer().outlook();
  numbers = {static_cast<double>(outlook.from), static_cast<double>(outlook.until),
             static_cast<double>(outlook.nextEnd), static_cast<double>(player->mixer().latency())};
  return numbers.data();
}

/// The left channel and then the right, each of `frames`, which start kOverlap before the clock.
/// They fade in, and also out, since a page can stall for longer than they last.
UISFX_EXPORT(foresee) const float* foreseeStretch(std::size_t frames) {
  stretch.resize(std::max(stretch.size(), 2 * frames));
  const std::array sides{std::span(stretch).first(frames),
                         std::span(stretch).subspan(frames, frames)};
  player->mixer().foresee(sides[0].subspan(kOverlap), sides[1].subspan(kOverlap));
  for (std::size_t i = 0; i < 2 * kOverlap; ++i) {
    const std::size_t frame = i / 2;
    const float share = static_cast<float>(frame) / kOverlap;
    sides[i % 2][frame] = overlap[i] * share;
    sides[i % 2][frames - 1 - frame] *= share;
  }
  return stretch.data();
}
