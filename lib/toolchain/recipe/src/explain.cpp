#include "explain.hpp"

#include <uisfx/document/text.hpp>
#include <uisfx/document/yaml_edit.hpp>
#include <uisfx/recipe/likeness.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "planning.hpp"

namespace uisfx::recipe {
namespace {

using Layers = std::vector<const Node*>;

bool isChord(const Node& note) {
  const Node* pitch = note.find("pitch");
  return pitch != nullptr && pitch->items.size() > 1;
}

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
      const Shape& usual = shape.parts.empty() ? shape : *shape.parts[0];
      if (!row.fallback.empty()) addScalar(row, usual, nullptr, path);
    } else if (shape.kind == Shape::Kind::Either) {
      collect(row, shape.formOf(*last), {last}, path);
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
    if (field.key == "strum" && !isChord(*maps.back())) return;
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
    const auto from = [&](std::size_t layer) {
      return Layers(all.begin() + static_cast<std::ptrdiff_t>(layer), all.end());
    };
    const Layers own = from(cue->firstOwnLayer);
    const Layers moving = from(std::max(cue->firstOwnLayer, cue->firstMovingLayer));
    Section section{(cue == &first ? "cue " : "like ") + name, cue->entry->key->where()};
    SettingCollector collector(recipe, section.settings);
    for (const Field& field : cueType().shape->fields) {
      const bool meaning = fromModel(field.key) == FromModel::Ignored;
      if (meaning && cue != &first) continue;
      const std::string key(field.key);
      const Layers& sounding = key == "transpose" || key == "stretch" ? moving : own;
      const Layers& maps = meaning ? all : sounding;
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

bool anyInBeats(const std::vector<Section>& sections) {
  return std::ranges::any_of(sections, [](const Section& section) {
    return std::ranges::any_of(section.settings,
                               [](const Setting& each) { return each.shape->unit == Unit::Beats; });
  });
}

/// The keys at the top of the pack's files that bear on this cue.
Section explainPackKeys(const Recipe& recipe, const CueSpec& cue, const Arrangement& arrangement,
                        bool inBeats) {
  Section section{"pack", recipe.lineage.packs.front()->where()};
  const auto add = [&](const Shape& table, std::string_view key, const Node* value,
                       const std::string& prefix = "") {
    if (value == nullptr) return;
    const Field& row = *table.field(key);
    SettingCollector(recipe, section.settings)
        .collect(row, *row.shape, {value}, prefix + std::string(key));
  };
  for (const Generation* generation : arrangement.keys) add(packShape(), "key", generation->key);
  if (inBeats && !cue.tempo.value) {
    add(packShape(), "tempo", recipe.spec.tempo.node);
  }
  for (const Located<Decibels>& offset : recipe.loudnessOffsets) {
    add(packShape(), "loudness-offset", offset.node);
  }
  const std::string_view level = cue.level.value->name;
  for (std::size_t at = recipe.lineage.packs.size(); at-- > 0 && !cue.loudness.value;) {
    if (const Node* levels = recipe.lineage.packs[at]->find("levels")) {
      add(*packShape().field("levels")->shape, level, levels->find(level), "levels.");
    }
  }
  return section;
}

void markHeldBack(const Rule& rule, Section& section) {
  for (Setting& setting : section.settings) {
    setting.heldBack = setting.where && movesNotes(rule, stepsOf(setting.path).at(2));
  }
}

std::string onOneLine(const Node& node) {
  if (node.kind == Node::Kind::Scalar) return yamlQuoted(node.text);
  std::string inside;
  for (const auto& [key, value] : node.entries)
    inside += onOneLine(*key) + ": " + onOneLine(*value) + ",";
  for (const Node* item : node.items) inside += onOneLine(*item) + ",";
  return node.kind == Node::Kind::List ? "[" + inside + "]" : "{" + inside + "}";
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
    explanation.notes.push_back({settled(each), std::string(each.role),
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
  const Field& motifs = *packShape().field("motifs");
  for (const Located<NoteSpec>* quotation : arrangement.quotations) {
    const std::string& name = quotation->value.motif.value;
    const Node& notes = *recipe.spec.motifs.at(name).node;
    addSection("motif " + name, notes, motifs, *motifs.shape->parts[0], notes, "motifs." + name);
  }
  const Field& rules = *packShape().field("arrange");
  for (const Located<Rule>* rule : arrangement.rules) {
    addSection("rule", *rule->node, rules, *rules.shape->parts[0], *rule->node,
               fmt::format("arrange[{}]", placeInFile(recipe, *rule)));
    if (std::ranges::count(arrangement.heldBack, rule) > 0) {
      markHeldBack(rule->value, explanation.sections.back());
    }
  }
  const Field& instruments = *packShape().field("instruments");
  for (const InstrumentOrigin& used : explanation.cue.origin.instruments) {
    const NamedInstrument& named = recipe.instruments.at(used.name);
    addSection("instrument " + used.name, *named.key, instruments, *instruments.shape->parts[0],
               *named.definition, "instruments." + used.name);
    explanation.sections.back().definition = onOneLine(*named.definition);
  }
  const Effects& effects = recipe.spec.effects;
  if (arrangement.packEffects == &effects && !effects.value.empty()) {
    const Field& row = *packShape().field("effects");
    addSection("pack effects", *effects.node, row, *row.shape, *effects.node, "effects");
  }
  Section pack = explainPackKeys(recipe, cue.spec, arrangement, anyInBeats(explanation.sections));
  if (!pack.settings.empty()) explanation.sections.push_back(std::move(pack));
}

}  // namespace uisfx::recipe
