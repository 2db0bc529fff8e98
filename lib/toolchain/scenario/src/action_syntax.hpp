#pragma once

#include <uisfx/document/table.hpp>
#include <uisfx/scenario/scenario.hpp>

#include <span>
#include <string>
#include <string_view>

namespace uisfx::scenario {

/// How one action is written: the key that selects it, and all the keys it takes.
struct ActionSyntax {
  Action action;
  std::string_view key;
  document::Type<Event> type;
};

/// In the order of Action.
std::span<const ActionSyntax> actionSyntaxes();
inline const ActionSyntax& syntaxOf(Action action) {
  return actionSyntaxes()[static_cast<std::size_t>(action)];
}

/// The action of an event as it was written, or null after reporting why it has none.
const ActionSyntax* actionOf(const document::Node& event, document::Diagnostics& diagnostics);

document::Type<Scenario> scenarioType();

}  // namespace uisfx::scenario
