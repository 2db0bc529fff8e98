#include <uisfx/core/names.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "action_syntax.hpp"

namespace uisfx::scenario {
namespace {

bool someEventTakes(std::string_view key) {
  return std::any_of(actionSyntaxes().begin(), actionSyntaxes().end(),
                     [&](const ActionSyntax& each) { return each.shape->field(key) != nullptr; });
}

}  // namespace

const ActionSyntax* actionOf(const document::Node& event, document::Diagnostics& diagnostics) {
  if (event.kind == document::Node::Kind::Broken) return nullptr;
  const ActionSyntax& volume = syntaxOf(action::SetVolume{});
  const ActionSyntax* chosen = nullptr;
  for (const document::Entry& entry : event.entries) {
    const auto named = std::find_if(actionSyntaxes().begin(), actionSyntaxes().end(),
                                    [&](const auto& each) { return each.key == entry.key->text; });
    // `volume` is an action only when there is no other: it is also an option of `play`.
    if (named == actionSyntaxes().end() || &*named == &volume) continue;
    if (chosen != nullptr) {
      diagnostics.error(entry.key->where(),
                        fmt::format("this event has both `{}` and `{}`", chosen->key, named->key),
                        "an event takes one action; start another with a dash");
      return nullptr;
    }
    chosen = &*named;
  }
  if (chosen != nullptr) return chosen;

  const auto unknown =
      std::find_if(event.entries.begin(), event.entries.end(),
                   [](const auto& each) { return !someEventTakes(each.key->text); });
  if (unknown == event.entries.end() && event.find(volume.key) != nullptr) return &volume;

  std::vector<std::string> keys;
  for (const ActionSyntax& each : actionSyntaxes()) keys.emplace_back(each.key);
  const std::string help = fmt::format("write it like {{at: 0ms, play: success}}, with one of: {}",
                                       fmt::join(keys, ", "));
  if (unknown == event.entries.end()) {
    diagnostics.error(event.where(), "this event has no action", help);
  } else {
    const std::string_view key = unknown->key->text;
    diagnostics.error(unknown->key->where(),
                      "unknown action " + document::quote(key) + didYouMean(key, keys), help);
  }
  return nullptr;
}

}  // namespace uisfx::scenario
