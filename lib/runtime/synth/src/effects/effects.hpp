#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/synth/effects.hpp>

#include <optional>
#include <type_traits>

// Each effect says how much it can lengthen a sound, what a second of it costs in sine partials,
// and changes a bus in place.
namespace uisfx::synth {

/// These hear a loop as it is played, with its tails wrapped round.
template <class Kind>
inline constexpr bool kFollowsLevel = std::is_same_v<Kind, Compress> || std::is_same_v<Kind, Limit>;

inline Seconds tailOf(const Drive& /*drive*/) { return {}; }
inline Seconds tailOf(const Crush& /*crush*/) { return {}; }
inline Seconds tailOf(const Compress& /*compress*/) { return {}; }
inline Seconds tailOf(const Limit& /*limit*/) { return {}; }
inline Seconds tailOf(const Reverse& /*reverse*/) { return {}; }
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
inline double costOf(const Compress& /*compress*/) { return kPlainEffectCost; }
inline double costOf(const Reverse& /*reverse*/) { return kPlainEffectCost; }
inline double costOf(const Limit& /*limit*/) { return kPlainEffectCost; }
double costOf(const Delay& delay);

/// Mastering tries this many amounts for a Limit that has none, and measures each.
inline constexpr int kLimitTrials = 10;
inline constexpr double kMasteringLimitCost = 2 * kLimitTrials * kPlainEffectCost;

void applyEffect(const Drive& drive, Audio& bus);
void applyEffect(const Crush& crush, Audio& bus);
void applyEffect(const Eq& eq, Audio& bus);
void applyEffect(const Delay& delay, Audio& bus);
void applyEffect(const Chorus& chorus, Audio& bus);
void applyEffect(const Reverb& reverb, Audio& bus);
void applyEffect(const Reverse& reverse, Audio& bus);
void applyEffect(const Compress& compress, Audio& bus, std::optional<Seconds> loop);
void applyEffect(const Limit& limit, Audio& bus, std::optional<Seconds> loop);

/// Holds the sound `amount` under its true peak, and leaves what is quieter as it is.
void lowerPeaks(Audio& bus, Decibels amount, Seconds release, std::optional<Seconds> loop);

}  // namespace uisfx::synth
