#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/synth/effects.hpp>

// Each effect says how much it can lengthen a sound, what a second of it costs in sine partials,
// and changes a bus in place.
namespace uisfx::synth {

inline Seconds tailOf(const Drive& /*drive*/) { return {}; }
inline Seconds tailOf(const Crush& /*crush*/) { return {}; }
Seconds tailOf(const Eq& eq);
Seconds tailOf(const Delay& delay);
Seconds tailOf(const Chorus& chorus);
Seconds tailOf(const Reverb& reverb);

inline constexpr double kPlainEffectCost = 30;
inline double costOf(const Drive& /*drive*/) { return kPlainEffectCost; }
inline double costOf(const Crush& /*crush*/) { return kPlainEffectCost; }
inline double costOf(const Eq& /*eq*/) { return kPlainEffectCost; }
inline double costOf(const Chorus& /*chorus*/) { return kPlainEffectCost; }
inline double costOf(const Reverb& /*reverb*/) { return kPlainEffectCost; }
double costOf(const Delay& delay);

void applyEffect(const Drive& drive, Audio& bus);
void applyEffect(const Crush& crush, Audio& bus);
void applyEffect(const Eq& eq, Audio& bus);
void applyEffect(const Delay& delay, Audio& bus);
void applyEffect(const Chorus& chorus, Audio& bus);
void applyEffect(const Reverb& reverb, Audio& bus);

}  // namespace uisfx::synth
