#include <uisfx/core/rule_names.hpp>
#include <uisfx/recipe/rule_types.hpp>

#include <span>

#include "vocabulary.hpp"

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
  return record<VoiceLimit>("limit", {
    row("voices", &VoiceLimit::voices, integer(1, 32), "How many may sound at once."),
    row("when-full", &VoiceLimit::whenFull, whenFull, "What one more play does."),
  });
}

Type<DistanceRange> distanceType() {
  const auto rolloff = enumeratorsNamed<Rolloff>(kRolloffNames);
  const auto range = record<DistanceRange>("distance", {
    row("min", &DistanceRange::min, number(0, 100000), "Full volume up to here, in the app's own unit of length."),
    row("max", &DistanceRange::max, number(0, 100000), "Silent, and refused, beyond here."),
    row("rolloff", &DistanceRange::rolloff, rolloff, "How the volume falls in between."),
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
Type<CategoryRules> categoryType() {
  return record<CategoryRules>("category", {
    row("limit", &CategoryRules::limit, optional(voiceLimitType()), "A limit on all the category's cues together."),
    row("fade", &CategoryRules::fade, duration(0, 10), "How long `fade-oldest` takes."),
    row("bus", &CategoryRules::bus, name(), "The bus that it feeds. Unset: the bus with its own name."),
  });
}

Type<BusRules> busType() {
  return record<BusRules>("bus", {
    row("gain", &BusRules::gain, gain(-120, 24), "Its level."),
    row("mute", &BusRules::mute, flag(), "Silences it."),
    row("soft-clip", &BusRules::softClip, flag(), "Rounds off peaks with a tanh curve."),
    row("outputs", &BusRules::outputs, list(name(), 0, 16, true), "The buses that it feeds. Unset: `master`."),
  });
}
// clang-format on

}  // namespace uisfx::recipe
