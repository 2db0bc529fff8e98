#include <uisfx/core/buses.hpp>
#include <uisfx/document/reading.hpp>

#include <algorithm>
#include <set>

#include "recipe.hpp"

namespace uisfx::recipe {
namespace {

class MixChecker {
 public:
  MixChecker(const Recipe& recipe, Diagnostics& diagnostics)
      : recipe_(recipe), diagnostics_(diagnostics) {
    for (const ResolvedCue& cue : recipe.cues) {
      if (cue.shipped()) categories_.insert(cue.spec.category);
    }
    fed_ = categories_;
    fed_.insert(kMasterBus);
    buses_ = fed_;
    for (const auto& [name, bus] : recipe.spec.buses) buses_.insert(name);
  }

  MixRules check() {
    MixRules mix;
    for (const auto& [name, category] : recipe_.spec.categories) {
      mix.categories[name] = category.value;
      if (!category.value.bus.empty()) feed(category.value.bus, written("categories", name, "bus"));
      warnIfUnused(category.node, name, categories_, "no cue is in the category ");
    }
    for (const auto& [name, bus] : recipe_.spec.buses) {
      BusRules& rules = mix.buses[name] = bus.value;
      if (name == kMasterBus && !written("buses", name, "outputs")) rules.outputs.clear();
      for (const std::string& output : rules.outputs)
        feed(output, written("buses", name, "outputs"));
      checkDucks(name, rules.ducks);
    }
    for (const auto& [name, bus] : recipe_.spec.buses) {
      // An app ducks music of its own by reading the amount from a bus that nothing feeds.
      if (bus.value.ducks.empty()) warnIfUnused(bus.node, name, fed_, "nothing feeds the bus ");
    }
    checkChains(mix);
    return mix;
  }

 private:
  Location written(std::string_view section, std::string_view name, std::string_view key) const {
    const Node* node = nearest(section, name, key);
    return node != nullptr ? node->where() : Location{};
  }

  /// The value of `section`.`name`.`key` in the nearest file that sets it.
  const Node* nearest(std::string_view section, std::string_view name, std::string_view key) const {
    std::vector<const Node*> files = recipe_.lineage.packs;
    files.push_back(recipe_.lineage.catalog);
    for (const Node* node : files) {
      for (const std::string_view step : {section, name, key}) {
        if (node != nullptr) node = node->find(step);
      }
      if (node != nullptr) return node;
    }
    return nullptr;
  }

  void checkDucks(const std::string& bus, const std::vector<Duck>& ducks) {
    const Node* list = nearest("buses", bus, "duck");
    if (list == nullptr) return;
    std::vector<const Node*> entries{list};
    if (list->kind == Node::Kind::List) entries.assign(list->items.begin(), list->items.end());
    for (std::size_t at = 0; at < std::min(ducks.size(), entries.size()); ++at) {
      // What could not be read has had its error.
      const Node* by = entries[at]->find("by");
      if (by == nullptr || by->text != ducks[at].by || by->text.empty()) continue;
      if (ducks[at].by == bus) {
        diagnostics_.error(by->where(), "the bus " + quote(bus) + " cannot duck itself",
                           "`by` names the other bus, whose sounds make this one fall");
      } else {
        requireBus(ducks[at].by, by->where());
      }
    }
  }

  void feed(const std::string& bus, const Location& where) {
    fed_.insert(bus);
    requireBus(bus, where);
  }

  void requireBus(const std::string& bus, const Location& where) {
    if (buses_.contains(bus) || diagnostics_.full()) return;
    const std::string help = suggest(bus, std::vector(buses_.begin(), buses_.end()));
    diagnostics_.error(where, "unknown bus " + quote(bus),
                       help.starts_with("did") ? help : "list it under `buses`");
  }

  void warnIfUnused(const Node* node, const std::string& name, const std::set<std::string>& used,
                    const std::string& message) {
    if (node == nullptr || !recipe_.owns(*node) || used.contains(name)) return;
    if (++warnings_ > kMostErrors) return;
    diagnostics_.warning(node->where(), message + quote(name),
                         suggest(name, std::vector(used.begin(), used.end())));
  }

  void checkChains(const MixRules& mix) {
    const BusChains chains = chainsOf(mix);
    if (!chains.cycle.empty()) {
      Location where;
      for (auto bus = chains.cycle.begin(); bus != chains.cycle.end() && !where; ++bus) {
        where = written("buses", *bus, "outputs");
      }
      diagnostics_.error(where, "these buses feed each other in a circle: " + chains.spellCycle());
    } else if (mix.buses.contains(kMasterBus) && !mix.buses.at(kMasterBus).outputs.empty()) {
      diagnostics_.error(written("buses", kMasterBus, "outputs"), "the master bus has no outputs");
    }
  }

  const Recipe& recipe_;
  Diagnostics& diagnostics_;
  std::set<std::string> categories_, buses_, fed_;
  std::size_t warnings_ = 0;
};

}  // namespace

MixRules checkMix(const Recipe& recipe, Diagnostics& diagnostics) {
  if (recipe.spec.categories.empty() && recipe.spec.buses.empty()) return {};
  return MixChecker(recipe, diagnostics).check();
}

}  // namespace uisfx::recipe
