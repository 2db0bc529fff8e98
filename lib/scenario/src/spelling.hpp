#pragma once

#include <uisfx/recipe/table.hpp>
#include <uisfx/scenario/scenario.hpp>

#include <span>
#include <string>
#include <string_view>

namespace uisfx::scenario {

/// How one action is written: the key that selects it, and all the keys it takes.
struct Spelling {
  Action action;
  std::string_view key;
  recipe::Type<Event> type;
};

/// In the order of Action.
std::span<const Spelling> spellings();
inline const Spelling& spellingOf(Action action) {
  return spellings()[static_cast<std::size_t>(action)];
}

/// The action of an event as it was written, or null after reporting why it has none.
const Spelling* actionOf(const recipe::Node& event, recipe::Diagnostics& diagnostics);

recipe::Type<Scenario> scenarioType();

}  // namespace uisfx::scenario
