#include "voice_renderer.hpp"

#include <uisfx/dsp/svf.hpp>

#include <algorithm>
#include <cmath>

#include "bus.hpp"
#include "curve.hpp"
#include "decay.hpp"
#include "sources/sources.hpp"

namespace uisfx::synth {
namespace {

dsp::Svf designFilter(const Filter& filter, Hertz cutoff, int sampleRate) {
  switch (filter.type) {
    case FilterType::Lowpass:
      return dsp::Svf::lowpass(cutoff, filter.q, sampleRate);
    case FilterType::Highpass:
      return dsp::Svf::highpass(cutoff, filter.q, sampleRate);
    default:
      return dsp::Svf::bandpass(cutoff, filter.q, sampleRate);
  }
}

/// A shelf that leaves the fundamental alone, and falls from its octave to `treble`.
dsp::Svf designDulling(Hertz pitch, Decibels treble, int sampleRate) {
  const double gain = maths::toAmplitude(treble);
  dsp::Svf shelf = dsp::Svf::lowpass(pitch * 2, 0.7071, sampleRate);
  shelf.input = gain;
  shelf.band = (std::sqrt(gain) - gain) * shelf.damping;
  shelf.low = 1 - gain;
  return shelf;
}

void applyLayerFilters(const SourceJob& job) {
  const Voice& voice = job.voice;
  std::vector<dsp::Svf> still;
  for (const Filter& filter : voice.layer.filters) {
    const Hertz cutoff = filter.ratio ? voice.pitch * *filter.ratio : filter.cutoff;
    const dsp::Svf design = designFilter(filter, cutoff, job.sampleRate);
    const Contour sweep{filter.sweep, voice.note.length, filter.bend};
    if (!sweep.moves() && !(filter.ratio && voice.contour.moves())) {
      still.push_back(design);
      continue;
    }
    std::vector<Hertz> cutoffs(job.pitches.size(), cutoff);
    if (filter.ratio) {
      std::ranges::transform(job.pitches, cutoffs.begin(),
                             [&](Hertz pitch) { return pitch * *filter.ratio; });
    }
    sweep.apply(cutoffs, job.sampleRate);
    dsp::applySweptFilter(design, cutoffs, job.sampleRate, job.out);
  }
  if (const Decibels treble = voice.note.gain * voice.layer.dull; treble.value < 0) {
    still.push_back(designDulling(voice.pitch, treble, job.sampleRate));
  }
  dsp::applyFilters(still, job.out);
}

/// Multiplies whole blocks by `gainAt(time)`.
template <class GainAt>
void modulate(std::span<float> samples, int sampleRate, GainAt gainAt) {
  std::vector<float> points(samples.size() / dsp::kBlock + 1);
  for (std::size_t i = 0; i < points.size(); ++i) {
    points[i] =
        static_cast<float>(gainAt(Seconds{static_cast<double>(i * dsp::kBlock) / sampleRate}));
  }
  dsp::kernels().applyCurve(samples, points.data());
}

void applyDecay(std::span<float> samples, double fall, std::optional<Decibels> sustain) {
  const dsp::Kernels& kernels = dsp::kernels();
  if (!sustain) return kernels.decay(samples, fall);
  // What has died away comes back at the sustained level.
  std::vector<float> lost(samples.begin(), samples.end());
  kernels.decay(samples, fall);
  kernels.addScaled(lost.data(), samples, -1);
  kernels.addScaled(samples.data(), lost, static_cast<float>(maths::toAmplitude(*sustain)));
}

void applyLevelCurve(const SourceJob& job, std::span<const Point> points) {
  const Seconds crest = crestOf(points);
  const double speed = 1 / job.voice.note.ring;
  Curve curve(points);
  modulate(job.out, job.sampleRate, [&](Seconds time) {
    return maths::toAmplitude({curve.at(time < crest ? time : crest + (time - crest) * speed)});
  });
}

void applyEnvelope(const SourceJob& job, std::size_t frames) {
  const dsp::Kernels& kernels = dsp::kernels();
  const Voice& voice = job.voice;
  const auto framesOf = [&](Seconds time) {
    return std::min(frames, toFrames(time, job.sampleRate));
  };
  const std::span<float> sounding = job.out.first(frames);
  const Envelope& envelope = voice.layer.envelope;

  kernels.fade(sounding.first(framesOf(voice.attack)), 0);
  if (envelope.decay) {
    applyDecay(sounding.subspan(framesOf(voice.attack + envelope.hold)),
               fallPerFrame(*envelope.decay * voice.note.ring, job.sampleRate), envelope.sustain);
  }
  if (!envelope.points.empty()) applyLevelCurve(job, envelope.points);
  kernels.fade(sounding.last(framesOf(voice.fadeOut)), 1);
  if (const Tremolo& tremolo = voice.layer.tremolo; tremolo.depth > 0) {
    modulate(job.out, job.sampleRate, [&](Seconds time) {
      return 1 - tremolo.depth * (1 - maths::cosTurns(tremolo.rate.value * time.value)) / 2;
    });
  }
}

/// A mono source is panned with equal power; a stereo one is balanced.
double gainOnSide(double pan, std::size_t side, bool stereoSource) {
  const maths::PanGains gains = maths::panGains(pan);
  const double gain = side == 0 ? gains.left : gains.right;
  return stereoSource ? std::min(gain, 1.0) : gain;
}

void addPanned(Audio& bus, const SourceJob& job, std::size_t frames, bool stereoSource) {
  const Voice& voice = job.voice;
  const double from = voice.note.pan + voice.layer.pan;
  const double to = voice.note.panTo.value_or(voice.note.pan) + voice.layer.pan;
  const double gain = maths::toAmplitude(voice.note.gain + voice.layer.gain);
  const std::size_t start = toFrames(voice.start(), bus.sampleRate);
  lengthen(bus, start + frames);
  if (from != 0 || to != 0 || stereoSource) makeStereo(bus);

  for (std::size_t side = 0; side < bus.channels.size(); ++side) {
    if (stereoSource && side != job.channel) continue;
    float* out = bus.channels[side].data() + start;
    if (from == to) {
      dsp::kernels().addScaled(out, job.out.first(frames),
                               static_cast<float>(gain * gainOnSide(from, side, stereoSource)));
      continue;
    }
    std::vector<float> moving(job.out.begin(), job.out.end());
    modulate(moving, bus.sampleRate, [&](Seconds time) {
      const double progress = time < voice.note.length ? time / voice.note.length : 1;
      return gainOnSide(from + (to - from) * progress, side, stereoSource);
    });
    dsp::kernels().addScaled(out, std::span(moving).first(frames), static_cast<float>(gain));
  }
}

}  // namespace

void addVoice(Audio& bus, const Voice& voice, std::uint64_t seed) {
  const std::size_t frames = toFrames(voice.duration, bus.sampleRate);
  const std::size_t blocks = dsp::blocksFor(frames);
  std::vector<Hertz> pitches(blocks + 1, voice.pitch);
  voice.contour.apply(pitches, bus.sampleRate);

  const auto* sample = std::get_if<Sample>(&voice.layer.source);
  const std::size_t channels = sample != nullptr ? sample->audio->channels.size() : 1;
  for (std::size_t channel = 0; channel < channels; ++channel) {
    std::vector<float> samples(blocks * dsp::kBlock);
    const SourceJob job{voice, bus.sampleRate, seed, channel, pitches, samples};
    std::visit([&](const auto& source) { renderSource(source, job); }, voice.layer.source);
    applyLayerFilters(job);
    applyEnvelope(job, frames);
    addPanned(bus, job, frames, channels == 2);
  }
}

}  // namespace uisfx::synth
