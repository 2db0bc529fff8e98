#pragma once

#include <uisfx/core/playback_rules.hpp>
#include <uisfx/document/table.hpp>

#include <vector>

// How playback rules are spelled, in recipes and wherever else they appear.
namespace uisfx::recipe {

document::Type<Retrigger> retriggerType();
document::Type<VoiceLimit> voiceLimitType();
document::Type<DistanceRange> distanceType();
std::vector<document::Row<CueRules>> cueRuleRows();
document::Type<CategoryRules> categoryType();
document::Type<BusRules> busType();

}  // namespace uisfx::recipe
