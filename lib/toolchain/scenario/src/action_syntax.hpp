#pragma once

#include <uisfx/document/table.hpp>
#include <uisfx/scenario/scenario.hpp>

#include <span>
#include <string>
#include <string_view>

namespace uisfx::scenario {

/// How one action is written: the key that selects it, and all the keys it takes.
struct ActionSyntax {
  std::string_view key;
  document::ShapePtr shape;
  bool (*read)(const document::Shape&, document::Diagnostics&, const document::Node&, Event&);
  /// The event's keys, for between braces.
  std::string (*spell)(const document::Shape&, const Event&);
};

/// In the order of Action's alternatives.
std::span<const ActionSyntax> actionSyntaxes();
inline const ActionSyntax& syntaxOf(const Action& action) {
  return actionSyntaxes()[action.index()];
}

/// The keys of `record` that it must have or that differ from their defaults, joined by `between`.
std::string spellFields(const document::Shape& shape, const void* record, std::string_view between);

/// The action of an event as it was written, or null after reporting why it has none.
const ActionSyntax* actionOf(const document::Node& event, document::Diagnostics& diagnostics);

document::Type<Scenario> scenarioType();

}  // namespace uisfx::scenario
