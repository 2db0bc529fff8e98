#include "recordings/recorded_loop.hpp"

#include <uisfx/dsp/resample.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>

#include "recordings/excerpt.hpp"
#include "recordings/splice.hpp"
#include "sources/sources.hpp"
#include "voice_renderer.hpp"

namespace uisfx::synth {
namespace {

constexpr Seconds kRoundingOfTimes{0.0005};

bool areEvenRepeats(std::span<const Note> notes, Seconds loop) {
  for (std::size_t i = 0; i < notes.size(); ++i) {
    const Seconds due =
        notes[0].at + loop * (static_cast<double>(i) / static_cast<double>(notes.size()));
    Note moved = notes[i];
    moved.at = notes[0].at;
    moved.seed = notes[0].seed;
    if (moved != notes[0] || std::abs((notes[i].at - due).value) > kRoundingOfTimes.value) {
      return false;
    }
  }
  return true;
}

/// Whether the recipe leaves the recording's level and speed alone for as long as it plays.
bool playsUnshaped(const Voice& voice, Seconds period) {
  const Envelope& envelope = voice.layer.envelope;
  return voice.attack <= Envelope{}.attack && !envelope.decay && envelope.points.empty() &&
         !voice.contour.moves() &&
         (!envelope.release || voice.note.length + kRoundingOfTimes >= period);
}

/// Whether a sound is going, at like levels, in its first and its last `width` frames.
bool endsAlike(const Excerpt& sound, std::size_t width, Decibels apart) {
  const double first = powerOf(sound.part(0, width));
  const double last = powerOf(sound.part(sound.frames() - width, width));
  return powersWithin(first, last, apart) && std::min(first, last) > powerOf(sound) / 100;
}

/// One turn of a recording that lasts `period`, or that goes on steadily past it if `mayBeLonger`.
std::optional<Audio> cycleOf(const Sample& sample, const Voice& voice, Seconds period,
                             bool mayBeLonger) {
  // Wide enough for the detuning of later takes.
  constexpr double kNearly = 0.05;
  constexpr std::size_t kFewestFrames = 32;
  const Excerpt sound = excerptOf(sample);
  const std::size_t wanted = toFrames(period * speedOf(sample, voice), sound.sampleRate);
  if (!playsUnshaped(voice, period) || wanted < kFewestFrames) return std::nullopt;
  const double excess = static_cast<double>(sound.frames()) / static_cast<double>(wanted) - 1;
  if (excess < -kNearly || (excess > kNearly && !mayBeLonger)) return std::nullopt;

  const Excerpt used = sound.part(0, std::min(wanted, sound.frames()));
  const std::size_t edge = std::min(toFrames({0.02}, sound.sampleRate), wanted / 4);
  const bool sustains = endsAlike(used, edge, Decibels{20});
  const bool fits = std::abs(excess) <= std::min(kNearly, kRoundingOfTimes / period);
  if (fits && (sustains || ringOf(sample, voice) == 1) && isSeamless(sound)) return copyOf(sound);
  // The tail of one that dies away wraps round, as any other sound's does.
  if (!sustains || (excess > kNearly && !endsAlike(used, wanted / 4, Decibels{6}))) {
    return std::nullopt;
  }
  return spliceCycle(sound, wanted);
}

/// `frames` of the cycle going round and round at `speed`.
std::vector<float> turn(std::span<const float> cycle, double speed, std::size_t frames) {
  // More than the resampler reaches, so that it never meets an edge.
  const auto margin = static_cast<std::size_t>(64 * std::max(speed, 1.0));
  const auto skipped = static_cast<std::size_t>(std::round(static_cast<double>(margin) / speed));
  std::vector<float> in(static_cast<std::size_t>(static_cast<double>(frames) * speed) + 3 * margin);
  std::size_t from = (cycle.size() - margin % cycle.size()) % cycle.size();
  for (float& sample : in) {
    sample = cycle[from];
    if (++from == cycle.size()) from = 0;
  }
  std::vector<float> out(skipped + frames);
  dsp::resample(in, std::vector<double>(dsp::blocksFor(out.size()), speed), out);
  out.erase(out.begin(), out.begin() + static_cast<std::ptrdiff_t>(skipped));
  return out;
}

/// The voice runs on past the loop's end and fades out there as its start fades in. Once wrapped
/// the two sum to the cycle itself, and filters and effects have met no edge.
void addCycle(Audio& bus, const Voice& voice, std::uint64_t seed, const Audio& cycle, Seconds loop,
              std::size_t turns) {
  const std::size_t frames = std::max<std::size_t>(toFrames(loop, bus.sampleRate), 1);
  const std::size_t overlap = std::min(toFrames({0.02}, bus.sampleRate), frames);
  const double speed = static_cast<double>(cycle.frames() * turns) / static_cast<double>(frames);
  const auto turning = std::make_shared<Audio>(Audio{bus.sampleRate});
  for (const auto& channel : cycle.channels) {
    turning->channels.push_back(turn(channel, speed, frames + overlap));
  }

  Layer layer = voice.layer;
  layer.source = Sample{.audio = turning, .root = voice.pitch, .whole = true};
  Voice unbroken(layer, voice.note);
  unbroken.duration = {static_cast<double>(frames + overlap) / bus.sampleRate};
  unbroken.attack = unbroken.fadeOut = {static_cast<double>(overlap) / bus.sampleRate};
  addVoice(bus, unbroken, seed);
}

}  // namespace

RecordedLoop::RecordedLoop(Seconds length, std::span<const Note> notes)
    : length_(length), notes_(notes), evenRepeats_(areEvenRepeats(notes, length)) {}

bool RecordedLoop::add(Audio& bus, const Voice& voice, std::uint64_t seed) const {
  const auto* sample = std::get_if<Sample>(&voice.layer.source);
  if (sample == nullptr || sample->whole) return false;
  if (evenRepeats_ && notes_.size() > 1) {
    const Seconds period{length_.value / static_cast<double>(notes_.size())};
    if (const auto cycle = cycleOf(*sample, voice, period, false)) {
      if (&voice.note == notes_.data()) addCycle(bus, voice, seed, *cycle, length_, notes_.size());
      return true;
    }
  }
  const bool held = notes_.size() == 1 || voice.note.length + kRoundingOfTimes >= length_;
  const auto cycle = cycleOf(*sample, voice, length_, held);
  if (cycle) addCycle(bus, voice, seed, *cycle, length_, 1);
  return cycle.has_value();
}

}  // namespace uisfx::synth
