#include "editing/instrument_paths.hpp"

#include <uisfx/document/text.hpp>
#include <uisfx/document/yaml_edit.hpp>

#include <fmt/format.h>

#include <span>
#include <string_view>

namespace uisfx::studio {
namespace {

using document::Node;
using document::nodeAt;

/// A list that the file has written out takes an index, and any other a key for the item's number.
std::string followedBy(std::string path, std::span<const std::string_view> steps,
                       const Node& root) {
  for (const std::string_view step : steps) {
    const Node* reached = nodeAt(root, path);
    const bool list = reached != nullptr && reached->kind == Node::Kind::List;
    path += list ? fmt::format("[{}]", step) : fmt::format(".{}", step);
  }
  return path;
}

std::string pathOfLayer(const std::string& instrument, std::size_t index, const Node& definition,
                        const Node& root) {
  const auto layers = definition.find("layers")->items;
  const Node* own = nodeAt(root, instrument + ".layers");
  const std::size_t inherited = layers.size() - (own != nullptr ? own->items.size() : 0);
  if (index >= inherited) return fmt::format("{}.layers[{}]", instrument, index - inherited);

  std::string numbered = fmt::format("{}.change.{}", instrument, index);
  const Node* name = layers[index]->find("name");
  if (name == nullptr || nodeAt(root, numbered) != nullptr) return numbered;
  // A change that renames its layer stands under the old name.
  if (const Node* changes = nodeAt(root, instrument + ".change")) {
    for (const auto& [key, change] : changes->entries) {
      const Node* renamed = change->find("name");
      if (renamed != nullptr && renamed->text == name->text) name = key;
    }
  }
  return fmt::format("{}.change.{}", instrument, name->text);
}

}  // namespace

void placeInInstrument(Control& control, const std::string& name, const Node& definition,
                       const Node& root) {
  const std::string instrument = "instruments." + name;
  const std::vector<std::string_view> steps = document::stepsOf(control.label);
  if (nodeAt(root, instrument) == nullptr)
    control.needs.push_back({instrument + ".like", document::yamlScalar(name)});
  if (steps[0] != "layers") {
    control.path = followedBy(instrument, steps, root);
    return;
  }
  const std::size_t index = std::stoul(std::string(steps[1]));
  const std::string layer = pathOfLayer(instrument, index, definition, root);
  control.path = followedBy(layer, std::span(steps).subspan(2), root);
  // A layer that is given a pitch alone stops following its notes.
  const Node& keys = *definition.find("layers")->items[index];
  if (steps[2] == "pitch" && keys.find("pitch") == nullptr && keys.find("follow") == nullptr) {
    control.needs.push_back({layer + ".follow", "1"});
  }
}

}  // namespace uisfx::studio
