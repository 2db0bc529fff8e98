#pragma once

#include <uisfx/core/playback_rules.hpp>
#include <uisfx/core/rule_names.hpp>

#include <span>
#include <string_view>

// The words of each kind of enumerator, for code that walks the rules' lists of fields.
namespace uisfx::exporting {

using RuleWords = std::span<const std::string_view>;

inline RuleWords wordsOf(Retrigger /*kind*/) { return kRetriggerNames; }
inline RuleWords wordsOf(WhenFull /*kind*/) { return kWhenFullNames; }
inline RuleWords wordsOf(Rolloff /*kind*/) { return kRolloffNames; }

template <class Enum>
std::string_view wordOf(Enum value) {
  return wordsOf(value)[static_cast<std::size_t>(value)];
}

}  // namespace uisfx::exporting
