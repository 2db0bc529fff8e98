#include "sound_tables.hpp"

namespace uisfx::recipe {

// clang-format off
Type<std::vector<synth::Effect>> effectsType() {
  using namespace synth;
  const auto mix = gain(-80, 12);
  const std::string_view mixHelp = "The wet level, beside an unchanged dry signal.";

  const auto drive = record<Drive>("drive", {
    row("amount", &Drive::amount, gain(0, 48), "The boost into a tanh curve."),
  });
  const auto crush = record<Crush>("crush", {
    row("bits", &Crush::bits, integer(2, 16), "The depth that samples are rounded to."),
    row("rate", &Crush::rate, optional(frequency(100, 48000)), "Holds each sample for this rate's period."),
  });
  const auto eqType = choice<EqType>({{"peak", EqType::Peak}, {"lowshelf", EqType::LowShelf}, {"highshelf", EqType::HighShelf}, {"lowpass", EqType::Lowpass}, {"highpass", EqType::Highpass}});
  const auto eq = record<Eq>("eq", {
    row("type", &Eq::type, eqType, "The band's shape."),
    row("frequency", &Eq::frequency, pitch(10, 24000), "Its centre or corner."),
    row("gain", &Eq::gain, gain(-36, 24), "The boost or cut of a peak or shelf."),
    row("q", &Eq::q, number(0.1, 30), "Higher is narrower."),
  });
  const auto delay = record<Delay>("delay", {
    row("time", &Delay::time, duration(0.001, 2), "The gap between echoes."),
    row("feedback", &Delay::feedback, gain(-120, -1), "Each echo against the one before."),
    row("mix", &Delay::mix, mix, mixHelp),
    row("cutoff", &Delay::cutoff, pitch(100, 24000), "Each echo passes this low-pass once more."),
    row("width", &Delay::width, share(), "How far echoes alternate left and right."),
  });
  const auto chorus = record<Chorus>("chorus", {
    row("rate", &Chorus::rate, frequency(0.01, 20), "How fast the copies drift."),
    row("depth", &Chorus::depth, duration(0, 0.01), "How far they drift."),
    row("mix", &Chorus::mix, mix, mixHelp),
  });
  const auto reverb = record<Reverb>("reverb", {
    row("decay", &Reverb::decay, duration(0.02, 20), "The time for the room to fall 60 dB."),
    row("mix", &Reverb::mix, mix, mixHelp),
    row("predelay", &Reverb::predelay, duration(0, 0.5), "The gap before the room answers."),
    row("size", &Reverb::size, share(), "0 is a small box, 1 a hall."),
    row("damping", &Reverb::damping, share(), "How much sooner the treble dies."),
    row("width", &Reverb::width, share(), "0 is mono."),
  });

  return list(record<Effect>("effect", {
    row("drive", as<Effect>(drive), "Saturation, which adds harmonics.").alternative(),
    row("crush", as<Effect>(crush), "Fewer bits and a lower sample rate.").alternative(),
    row("eq", as<Effect>(eq), "One band of equalisation.").alternative(),
    row("delay", as<Effect>(delay), "Echoes.").alternative(),
    row("chorus", as<Effect>(chorus), "Drifting copies, in stereo.").alternative(),
    row("reverb", as<Effect>(reverb), "A smooth stereo room.").alternative(),
  }), 0, 16);
}
// clang-format on

}  // namespace uisfx::recipe
