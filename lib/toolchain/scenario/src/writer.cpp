#include "action_syntax.hpp"

namespace uisfx::scenario {

std::string spellFields(const document::Shape& shape, const void* record,
                        std::string_view between) {
  std::string text;
  for (const document::Field& field : shape.fields) {
    const std::string value =
        document::detail::show(field.shape, static_cast<const char*>(record) + field.offset);
    if (value.empty() || (value == field.fallback && !field.required)) continue;
    if (!text.empty()) text += between;
    text.append(field.key).append(": ").append(value);
  }
  return text;
}

std::string toYaml(const Scenario& scenario) {
  std::string text = spellFields(*scenarioType().shape, &scenario, "\n");
  text += scenario.events.empty() ? "\nevents: []\n" : "\nevents:\n";
  for (Event event : scenario.events) {
    // A `repeat` of 1 is left out, and `every` cannot stand without it.
    if (event.repeat == 1) event.every = {};
    const ActionSyntax& syntax = syntaxOf(event.action);
    text += "  - {" + syntax.spell(*syntax.shape, event) + "}\n";
  }
  return text;
}

}  // namespace uisfx::scenario
