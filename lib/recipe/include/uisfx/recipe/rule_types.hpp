#pragma once

#include <uisfx/core/playback_rules.hpp>
#include <uisfx/recipe/table.hpp>

// How playback rules are spelled, in recipes and wherever else they appear.
namespace uisfx::recipe {

Type<Retrigger> retriggerType();
Type<VoiceLimit> voiceLimitType();
Type<DistanceRange> distanceType();
Type<CategoryRules> categoryType();
Type<BusRules> busType();

}  // namespace uisfx::recipe
