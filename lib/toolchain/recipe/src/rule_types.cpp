#include <uisfx/core/rule_names.hpp>
#include <uisfx/recipe/rule_types.hpp>

#include <span>

#include "field_rows.hpp"

namespace uisfx::recipe {
namespace {

template <class Enum>
Type<Enum> enumeratorsNamed(std::span<const std::string_view> names) {
  std::vector<std::pair<std::string, Enum>> options;
  for (const std::string_view word : names) {
    options.emplace_back(word, static_cast<Enum>(options.size()));
  }
  return choice<Enum>(std::move(options));
}

}  // namespace

Type<Retrigger> retriggerType() { return enumeratorsNamed<Retrigger>(kRetriggerNames); }

// clang-format off
Type<VoiceLimit> voiceLimitType() {
  const auto whenFull = enumeratorsNamed<WhenFull>(kWhenFullNames);
  return record<VoiceLimit>("voice limit", {
    fieldRow(&VoiceLimit::voices, integer, "How many may sound at once."),
    fieldRow(&VoiceLimit::whenFull, whenFull, "What one more play does."),
  });
}

Type<DistanceRange> distanceType() {
  const auto rolloff = enumeratorsNamed<Rolloff>(kRolloffNames);
  const auto range = record<DistanceRange>("distance", {
    fieldRow(&DistanceRange::min, plain, "Full volume up to here, in the app's own unit of length."),
    fieldRow(&DistanceRange::max, plain, "Silent, and refused, beyond here."),
    fieldRow(&DistanceRange::rolloff, rolloff, "How the volume falls in between."),
  });
  // clang-format on
  return checked(range, [](Diagnostics& diagnostics, const Node& node, const DistanceRange& value) {
    if (value.min >= value.max) {
      diagnostics.error(node.where(), "`min` must be less than `max`");
    } else if (value.min == 0 && value.rolloff == Rolloff::Logarithmic) {
      diagnostics.error(node.where(), "a logarithmic roll-off needs a `min` above 0");
    } else {
      return true;
    }
    return false;
  });
}

// clang-format off
std::vector<Row<CueRules>> cueRuleRows() {
  return {
    fieldRow(&CueRules::cooldown, duration, "The shortest time between two plays."),
    fieldRow(&CueRules::retrigger, retriggerType(), "What a play does while it sounds. Unset: one-shots restart, loops ignore."),
    fieldRow(&CueRules::limit, voiceLimitType(), "A limit on its voices."),
    fieldRow(&CueRules::priority, integer, "A sound is never stopped for one of lower priority."),
    fieldRow(&CueRules::distance, distanceType(), "Makes it a positioned cue."),
  };
}

Type<CategoryRules> categoryType() {
  return record<CategoryRules>("category", {
    fieldRow(&CategoryRules::limit, voiceLimitType(), "A limit on all the category's cues together."),
    fieldRow(&CategoryRules::fade, duration, "How long `fade-oldest` takes."),
    fieldRow(&CategoryRules::bus, name(), "The bus that it feeds. Unset: the bus with its own name."),
  });
}

Type<BusRules> busType() {
  const auto duck = record<Duck>("duck", {
    fieldRow(&Duck::by, name(), "The bus that makes this one fall, for as long as it sounds."),
    fieldRow(&Duck::gain, gain, "How far this one falls."),
    fieldRow(&Duck::attack, duration, "The time to fall."),
    fieldRow(&Duck::release, duration, "The time to come back."),
  });
  return record<BusRules>("bus", {
    fieldRow(&BusRules::gain, gain, "Its level."),
    fieldRow(&BusRules::mute, flag(), "Silences it."),
    fieldRow(&BusRules::softClip, flag(), "Rounds off peaks with a tanh curve."),
    fieldRow(&BusRules::outputs, listOf(&BusRules::outputs, name(), true), "The buses that it feeds. Unset: `master`."),
    fieldRow(&BusRules::ducks, listOf(&BusRules::ducks, duck, true), "Lowers it while other buses sound."),
  });
}
// clang-format on

}  // namespace uisfx::recipe
