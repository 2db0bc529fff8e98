#include "explain.hpp"

#include <uisfx/recipe/likeness.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "planning.hpp"

namespace uisfx::recipe {
namespace {

using Layers = std::vector<const Node*>;

/// Walks values beside their table.
class SettingCollector {
 public:
  SettingCollector(const Recipe& recipe, std::vector<Setting>& settings)
      : recipe_(recipe), settings_(settings) {}

  /// `layers` are what successive files give for one key; none means its default.
  void collect(const Field& row, const Shape& shape, Layers layers, const std::string& path) {
    const auto unset = std::find_if(layers.rbegin(), layers.rend(), [&](const Node* node) {
      return shape.orNone && detail::isNone(*node);
    });
    if (unset == layers.rbegin() && !layers.empty())
      return addScalar(row, shape, layers.back(), path);
    layers.erase(layers.begin(), unset.base());
    const Node* last = layers.empty() ? nullptr : layers.back();

    if (shape.kind == Shape::Kind::Record) {
      if (last == nullptr && (row.alternative || shape.orNone)) return;
      for (const Field& field : shape.fields) collectField(field, layers, path);
    } else if (last == nullptr) {
      if (!row.fallback.empty()) addScalar(row, shape, nullptr, path);
    } else if (shape.kind == Shape::Kind::Either) {
      collect(row, *shape.parts[last->kind == Node::Kind::List ? 1 : 0], {last}, path);
    } else if (shape.kind != Shape::Kind::List) {
      addScalar(row, shape, last, path);
    } else if (last->kind != Node::Kind::List) {
      collect(row, *shape.parts[0], {last}, path);
    } else {
      if (last->items.empty()) settings_.push_back(written(row, shape, *last, path, "[]"));
      for (std::size_t at = 0; at < last->items.size(); ++at) {
        collect(row, *shape.parts[0], {last->items[at]}, fmt::format("{}[{}]", path, at));
      }
    }
  }

  void collectField(const Field& field, const Layers& maps, const std::string& path) {
    collect(field, *field.shape, valuesOf(field, maps), fmt::format("{}.{}", path, field.key));
    const bool fixedPitch = field.key == "follow" && !maps.empty() && !settings_.back().where &&
                            maps.back()->find("pitch") != nullptr;
    if (fixedPitch) settings_.back() = {settings_.back().path, &field, field.shape.get(), "0", 0.0};
  }

  static Layers valuesOf(const Field& field, const Layers& maps) {
    Layers values;
    for (const Node* map : maps) {
      if (const Node* value = map->find(field.key)) values.push_back(value);
    }
    return values;
  }

 private:
  Setting written(const Field& row, const Shape& shape, const Node& node, const std::string& path,
                  std::string_view text) const {
    return {path, &row, &shape, std::string(text), {}, node.where(), !recipe_.owns(node)};
  }

  void addScalar(const Field& row, const Shape& shape, const Node* node, const std::string& path) {
    Setting setting = node != nullptr ? written(row, shape, *node, path, node->text)
                                      : Setting{path, &row, &shape, row.fallback};
    if (shape.kind == Shape::Kind::Number || shape.kind == Shape::Kind::Integer) {
      setting.number = parseQuantity(setting.text, shape.unit);
    }
    settings_.push_back(std::move(setting));
  }

  const Recipe& recipe_;
  std::vector<Setting>& settings_;
};

/// A key that a cue sets hides its model's, unless the two combine.
bool combines(const Field& field) {
  return field.shape->kind == Shape::Kind::Record || fromModel(field.key) == FromModel::Combined ||
         field.key == "like";
}

void explainCueKeys(const Recipe& recipe, const ResolvedCue& first,
                    std::vector<Section>& sections) {
  std::set<std::string> known;
  for (const ResolvedCue* cue = &first; cue != nullptr; cue = cue->model) {
    const std::string name(cue->name());
    const Layers& all = cue->entry->layers;
    const Layers own(all.begin() + static_cast<std::ptrdiff_t>(cue->firstOwnLayer), all.end());
    Section section{(cue == &first ? "cue " : "like ") + name, cue->entry->key->where()};
    SettingCollector collector(recipe, section.settings);
    for (const Field& field : cueType().shape->fields) {
      const bool meaning = fromModel(field.key) == FromModel::Ignored;
      if (meaning && cue != &first) continue;
      const std::string key(field.key);
      const Layers& maps = meaning ? all : own;
      const bool set = !SettingCollector::valuesOf(field, maps).empty();
      const bool overruled = (key == "loudness" && first.spec.loudness.node == nullptr) ||
                             (key == "level" && first.spec.loudness.value) ||
                             (known.contains(key) && !(set && combines(field)));
      if (overruled || (!set && cue->model != nullptr)) continue;
      known.insert(key);
      collector.collectField(field, maps, "cues." + name);
    }
    sections.push_back(std::move(section));
  }
}

std::size_t placeInFile(const Recipe& recipe, const Located<Rule>& rule) {
  const auto sameFile = [&](const Located<Rule>& each) {
    return each.node->source == rule.node->source;
  };
  return static_cast<std::size_t>(std::count_if(recipe.spec.arrange.data(), &rule, sameFile));
}

}  // namespace

void explainCue(const Recipe& recipe, const ResolvedCue& cue, Explanation& explanation) {
  Budget budget;
  const Arrangement arrangement = arrange(recipe, cue, budget);
  for (const ArrangedNote& each : arrangement.notes) {
    explanation.notes.push_back({settled(each), each.written->value.role,
                                 std::string(instrumentFor(recipe, each).name),
                                 each.written->node->where(),
                                 each.chosenBy != nullptr ? each.chosenBy->where() : Location{}});
  }
  std::ranges::stable_sort(explanation.notes, {}, [](auto& each) { return each.note.at.value; });

  for (const auto& each : recipe.instruments) explanation.instruments.emplace_back(each.first);
  explainCueKeys(recipe, cue, explanation.sections);
  const auto addSection = [&](const std::string& title, const Node& heading, const Field& row,
                              const Shape& shape, const Node& value, const std::string& path) {
    Section& section = explanation.sections.emplace_back(Section{title, heading.where()});
    SettingCollector(recipe, section.settings).collect(row, shape, {&value}, path);
  };
  const Field& rules = *packShape().field("arrange");
  for (const Located<Rule>* rule : arrangement.rules) {
    addSection("rule", *rule->node, rules, *rules.shape->parts[0], *rule->node,
               fmt::format("arrange[{}]", placeInFile(recipe, *rule)));
  }
  const Field& instruments = *packShape().field("instruments");
  for (const InstrumentOrigin& used : explanation.cue.origin.instruments) {
    const NamedInstrument& named = recipe.instruments.at(used.name);
    addSection("instrument " + used.name, *named.key, instruments, *instruments.shape->parts[0],
               *named.definition, "instruments." + used.name);
  }
  const Effects& effects = recipe.spec.effects;
  if (arrangement.packEffects == &effects && !effects.value.empty()) {
    const Field& row = *packShape().field("effects");
    addSection("pack effects", *effects.node, row, *row.shape, *effects.node, "effects");
  }
}

}  // namespace uisfx::recipe
