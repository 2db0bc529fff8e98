#include "field_rows.hpp"
#include "musical_time.hpp"
#include "sound_tables.hpp"

namespace uisfx::recipe {

// clang-format off
Type<std::vector<synth::Effect>> effectsType() {
  using namespace synth;
  const std::string_view mixHelp = "The wet level, beside an unchanged dry signal.";

  const auto drive = record<Drive>("drive", {
    fieldRow(&Drive::amount, gain, "The boost into a tanh curve."),
  });
  const auto crush = record<Crush>("crush", {
    fieldRow(&Crush::bits, integer, "The depth that samples are rounded to."),
    fieldRow(&Crush::rate, frequency, "Holds each sample for this rate's period."),
  });
  const auto eqType = choice<EqType>({{"peak", EqType::Peak}, {"lowshelf", EqType::LowShelf}, {"highshelf", EqType::HighShelf}, {"lowpass", EqType::Lowpass}, {"highpass", EqType::Highpass}});
  const auto eq = record<Eq>("eq", {
    fieldRow(&Eq::type, eqType, "The band's shape."),
    fieldRow(&Eq::frequency, pitch, "Its centre or corner."),
    fieldRow(&Eq::gain, gain, "The boost or cut of a peak or shelf."),
    fieldRow(&Eq::q, plain, "Higher is narrower."),
  });
  const auto delay = record<Delay>("delay", {
    fieldRow(&Delay::time, echoTime, "The gap between echoes."),
    fieldRow(&Delay::feedback, gain, "Each echo against the one before."),
    fieldRow(&Delay::mix, gain, mixHelp),
    fieldRow(&Delay::cutoff, pitch, "Each echo passes this low-pass once more."),
    fieldRow(&Delay::width, share, "How far echoes alternate left and right."),
  });
  const auto chorus = record<Chorus>("chorus", {
    fieldRow(&Chorus::rate, frequency, "How fast the copies drift."),
    fieldRow(&Chorus::depth, duration, "How far they drift."),
    fieldRow(&Chorus::mix, gain, mixHelp),
  });
  const auto reverb = record<Reverb>("reverb", {
    fieldRow(&Reverb::decay, duration, "The time for the room to fall 60 dB."),
    fieldRow(&Reverb::mix, gain, mixHelp),
    fieldRow(&Reverb::predelay, duration, "The gap before the room answers."),
    fieldRow(&Reverb::size, share, "0 is a small box, 1 a hall."),
    fieldRow(&Reverb::damping, share, "How much sooner the treble dies."),
    fieldRow(&Reverb::width, share, "0 is mono."),
  });
  const std::string_view releaseHelp = "The time for the gain to come about two thirds of the way back.";
  const auto compress = record<Compress>("compress", {
    fieldRow(&Compress::threshold, gain, "The level that it works above, against the sound's own peak."),
    fieldRow(&Compress::ratio, plain, "This many dB above the threshold become one."),
    fieldRow(&Compress::attack, duration, "The time for the gain to go about two thirds of the way down; longer lets a strike through."),
    fieldRow(&Compress::release, duration, releaseHelp),
  });
  const auto limit = record<Limit>("limiter", {
    fieldRow(&Limit::amount, gain, "How far the sound is raised under its peak. Unset: it runs last, and does as much as the cue's loudness needs."),
    fieldRow(&Limit::release, duration, releaseHelp),
  });
  const auto reverse = record<Reverse>("reverse", {
    fieldRow(&Reverse::length, duration, "Keeps only this much of the sound's start, and fades it in. Unset: all that can be heard."),
  });

  return listOf(&Instrument::effects, record<Effect>("effect", {
    row("drive", as<Effect>(drive), "Saturation, which adds harmonics.").alternative(),
    row("crush", as<Effect>(crush), "Fewer bits and a lower sample rate.").alternative(),
    row("eq", as<Effect>(eq), "One band of equalisation.").alternative(),
    row("delay", as<Effect>(delay), "Echoes.").alternative(),
    row("chorus", as<Effect>(chorus), "Drifting copies, in stereo.").alternative(),
    row("reverb", as<Effect>(reverb), "A smooth stereo room.").alternative(),
    row("compress", as<Effect>(compress), "Brings the quiet parts nearer to the loud ones.").alternative(),
    row("limit", as<Effect>(limit), "More loudness under the same peak.").alternative(),
    row("reverse", as<Effect>(reverse), "Plays it backwards.").alternative(),
  }));
}
// clang-format on

}  // namespace uisfx::recipe
