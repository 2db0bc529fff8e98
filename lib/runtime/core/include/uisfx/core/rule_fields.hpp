#pragma once

#include <uisfx/core/fields.hpp>
#include <uisfx/core/playback_rules.hpp>

// The fields of playback_rules.hpp. Manifests and golden files follow these lists too. Read
// fields.hpp before changing one.
namespace uisfx {

// clang-format off
template <> inline constexpr auto kFields<VoiceLimit> = std::tuple{
  field("voices", &VoiceLimit::voices, {1, 32}),
  field("when-full", &VoiceLimit::whenFull, upTo(WhenFull::FadeOldest)),
};
template <> inline constexpr auto kFields<DistanceRange> = std::tuple{
  field("min", &DistanceRange::min, {0, 100000}),
  field("max", &DistanceRange::max, {0, 100000}),
  field("rolloff", &DistanceRange::rolloff, upTo(Rolloff::Logarithmic)),
};
template <> inline constexpr auto kFields<CueRules> = std::tuple{
  field("cooldown", &CueRules::cooldown, {0, 10}),
  field("retrigger", &CueRules::retrigger, upTo(Retrigger::Overlap)),
  field("limit", &CueRules::limit),
  field("priority", &CueRules::priority, {-1000, 1000}),
  field("distance", &CueRules::distance),
};
template <> inline constexpr auto kFields<CategoryRules> = std::tuple{
  field("fade", &CategoryRules::fade, {0, 10}),
  field("limit", &CategoryRules::limit),
  field("bus", &CategoryRules::bus),
};
template <> inline constexpr auto kFields<Duck> = std::tuple{
  field("by", &Duck::by).required(),
  field("gain", &Duck::gain, {-120, 0}),
  field("attack", &Duck::attack, {0.015, 10}),
  field("release", &Duck::release, {0.015, 10}),
};
template <> inline constexpr auto kFields<BusRules> = std::tuple{
  field("gain", &BusRules::gain, {-120, 24}),
  field("mute", &BusRules::mute, kFlag),
  field("soft-clip", &BusRules::softClip, kFlag),
  field("outputs", &BusRules::outputs, {0, 16}),
  field("duck", &BusRules::ducks, {0, 8}),
};
// Each file of an `extends` chain may add as many as are written.
template <> inline constexpr auto kFields<MixRules> = std::tuple{
  field("categories", &MixRules::categories, {0, 256}).compiledTo({0, 10000}),
  field("buses", &MixRules::buses, {0, 256}).compiledTo({0, 10000}),
};
// clang-format on

}  // namespace uisfx
