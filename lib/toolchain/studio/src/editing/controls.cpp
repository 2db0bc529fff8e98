#include "editing/controls.hpp"

#include <uisfx/document/yaml_edit.hpp>
#include <uisfx/recipe/compiler.hpp>
#include <uisfx/recipe/likeness.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "editing/instrument_paths.hpp"
#include "inspector.hpp"

namespace uisfx::studio {
namespace {

using recipe::Section;
using recipe::Setting;
using GroupKind = ControlGroup::Kind;

/// What a cue means and whose notes it has, which have no bearing on a slider.
constexpr auto kMeaningKeys =
    std::to_array<std::string_view>({"about", "category", "tags", "opposite", "lint", "arranged"});

std::string firstKeyOf(const std::string& path) { return path.substr(0, path.find_first_of(".[")); }

/// A filter that has a `ratio` takes no `cutoff`, and an envelope with no `decay` takes no `hold`.
bool isExcluded(const Setting& setting, const Section& section) {
  const auto hasBeside = [&](const std::string& key) {
    const std::string path = setting.path.substr(0, setting.path.rfind('.') + 1) + key;
    return std::ranges::any_of(
        section.settings, [&](const Setting& each) { return each.path == path && each.number; });
  };
  if (setting.where) return false;
  return (setting.row->key == "cutoff" && hasBeside("ratio")) ||
         (setting.row->key == "hold" && !hasBeside("decay"));
}

/// A loudness of its own lifts a cue's ceiling, so it must start from what the ceiling allowed.
double loudnessHeard(const recipe::Cue& cue) {
  const synth::Sound sound = renderFirstTake(cue);
  const double heard = sound.atCeiling ? std::round(sound.loudness.value * 10) / 10
                                       : cue.takes.front().mastering.loudness.value;
  return heard - cue.loudnessOffset.value;
}

class ControlCollector {
 public:
  ControlCollector(const recipe::Explanation& explanation, const recipe::Pack& pack,
                   const document::Node& root)
      : cue_(explanation.cue),
        instruments_(explanation.instruments),
        pack_(pack),
        root_(root),
        cuePath_("cues." + cue_.name),
        aliases_(root) {
    groups_ = {{GroupKind::Cue, "cue", cue_.origin.cue},
               {GroupKind::Notes, "notes", cue_.origin.notes}};
    for (const Section& section : explanation.sections) {
      if (section.settings.empty()) continue;
      const std::string top = firstKeyOf(section.settings.front().path);
      if (top == "cues") addCueKeys(section);
      if (top == "motifs") addMotif(section);
      if (section.title == "pack") addPackKeys(section);
      if (top == "arrange") addRule(section);
      if (top == "instruments") addInstrument(section);
      if (top == "effects") addPackEffects(section);
    }
    putMainControlsFirst();
  }

  std::vector<ControlGroup> groups() && {
    std::ranges::stable_sort(groups_, {}, &ControlGroup::kind);
    return std::move(groups_);
  }

 private:
  Control controlFor(const Setting& setting, std::string label, std::string path) const {
    Control control{setting, std::move(label)};
    control.path = std::move(path);
    control.choices = setting.shape->words;
    control.movable = setting.number || !control.choices.empty();
    control.aliased = aliases_.share(control.path);
    return control;
  }

  /// `sourcePath` names a part of `section` that is replaced whole, and `path` its replacement.
  void copyUnlessOwn(Control& control, const Section& section, const std::string& sourcePath,
                     const std::string& path) const {
    if (nodeAt(root_, path) != nullptr) return;
    const auto written = std::ranges::find_if(section.settings, [&](const Setting& each) {
      return each.where && each.path.starts_with(sourcePath);
    });
    if (written == section.settings.end()) {
      control.movable = false;
    } else {
      control.copy = Inherited{path, written->where.source, sourcePath};
    }
  }

  /// A model's values are overridden in the cue itself, so that the model stays as it is.
  void addCueKeys(const Section& section) {
    const std::string& first = section.settings.front().path;
    const std::string owner = first.substr(0, first.find('.', first.find('.') + 1));
    ControlGroup model{GroupKind::Model, section.title, section.where};
    for (const Setting& setting : section.settings) {
      const std::string label = setting.path.substr(owner.size() + 1);
      const std::string key = firstKeyOf(label);
      if (std::ranges::count(kMeaningKeys, key) > 0) continue;
      Control control = controlFor(setting, label, cuePath_ + "." + label);
      if (owner != cuePath_ &&
          (key == "like" || recipe::fromModel(key) == recipe::FromModel::Combined)) {
        control.movable = false;
        if (setting.where) model.controls.push_back(std::move(control));
        continue;
      }
      if (key == "takes" && !setting.where) {
        // A rule may have given it some.
        control.text = std::to_string(cue_.takes.size());
        control.number = static_cast<double>(cue_.takes.size());
      }
      control.inherited |= owner != cuePath_ && setting.where;
      if (label.starts_with(key + "[")) {
        copyUnlessOwn(control, section, setting.path.substr(0, setting.path.find('[')),
                      cuePath_ + "." + key);
      }
      const auto listed = std::ranges::find(groups_[0].controls, label, &Control::label);
      if (listed == groups_[0].controls.end()) {
        groups_[key == "notes" ? 1 : 0].controls.push_back(std::move(control));
      } else if (!listed->where) {
        // What the cue's own `vary` or `limit` leaves out comes from its model's.
        *listed = std::move(control);
      }
    }
    if (!model.controls.empty()) groups_.push_back(std::move(model));
  }

  void addMotif(const Section& section) {
    const std::string& first = section.settings.front().path;
    const std::string path = first.substr(0, first.find('['));
    ControlGroup group{GroupKind::Notes, section.title, section.where};
    for (const Setting& setting : section.settings) {
      Control control =
          controlFor(setting, "notes" + setting.path.substr(path.size()), setting.path);
      copyUnlessOwn(control, section, path, path);
      group.controls.push_back(std::move(control));
    }
    groups_.push_back(std::move(group));
  }

  /// A tempo replaces the inherited one. The others would add to it, or move more than they say.
  void addPackKeys(const Section& section) {
    ControlGroup group{GroupKind::Pack, section.title, section.where};
    for (const Setting& setting : section.settings) {
      if (!setting.where) continue;
      Control control = controlFor(setting, setting.path, setting.path);
      control.movable &= !setting.inherited || setting.path == "tempo";
      group.controls.push_back(std::move(control));
    }
    groups_.push_back(std::move(group));
  }

  /// A pack's rules follow its parent's, so nothing that it writes can change an inherited one.
  void addRule(const Section& section) {
    const bool own = section.where.source->path() == pack_.where.source->path();
    ControlGroup group{GroupKind::Rule, section.title, section.where};
    for (const Setting& setting : section.settings) {
      if (!own && !setting.where) continue;
      const std::string label = setting.path.substr(setting.path.find('.') + 1);
      Control control = controlFor(setting, label, setting.path);
      control.movable &= own && !label.starts_with("when") && !label.starts_with("unless");
      control.aliased &= own;
      group.controls.push_back(std::move(control));
    }
    groups_.push_back(std::move(group));
  }

  template <class Uses>
  void addShared(ControlGroup group, Uses uses) {
    for (const recipe::Cue& other : pack_.cues) {
      if (other.name != cue_.name && uses(other)) group.sharedWith.push_back(other.name);
    }
    groups_.push_back(std::move(group));
  }

  void addInstrument(const Section& section) {
    const std::string& first = section.settings.front().path;
    const std::string name = firstKeyOf(first.substr(first.find('.') + 1));
    const std::size_t skipped = ("instruments." + name + ".").size();
    const document::Document definition = document::parseYaml(name, section.definition);
    ControlGroup group{GroupKind::Instrument, section.title, section.where};
    for (const Setting& setting : section.settings) {
      if (isExcluded(setting, section) || setting.row->key == "like") continue;
      Control control = controlFor(setting, setting.path.substr(skipped), setting.path);
      placeInInstrument(control, name, definition.root(), root_);
      control.aliased = aliases_.share(control.path);
      control.instrument = name;
      control.definition = definition;
      if (setting.row->key == "mute") {
        control.choices = {"false", "true"};
        control.movable = true;
      }
      group.controls.push_back(std::move(control));
    }
    addShared(std::move(group), [&](const recipe::Cue& other) {
      return std::ranges::count(other.origin.instruments, name, &recipe::InstrumentOrigin::name) >
             0;
    });
  }

  /// They run last, so they end the chain of every cue that has them.
  void addPackEffects(const Section& section) {
    ControlGroup group{GroupKind::Effects, section.title, section.where};
    for (const Setting& setting : section.settings) {
      Control control = controlFor(setting, setting.path, setting.path);
      copyUnlessOwn(control, section, "effects", "effects");
      group.controls.push_back(std::move(control));
    }
    const auto& chain = cue_.takes.front().effects;
    addShared(std::move(group), [&](const recipe::Cue& other) {
      const auto& others = other.takes.front().effects;
      return !chain.empty() && !others.empty() && others.back() == chain.back();
    });
  }

  /// With `none`, the notes and rules choose.
  void offerInstruments(Control& control) const {
    control.choices = instruments_;
    control.choices.insert(control.choices.begin(), "none");
    control.movable = true;
  }

  /// Every cue has these, written or not. Until it has a `loudness`, its level gives one.
  void putMainControlsFirst() {
    const document::Shape& cueShape = *recipe::packShape().field("cues")->shape->parts.at(0);
    std::vector<Control>& controls = groups_[0].controls;
    for (const std::string key : {"instrument", "loudness", "ring", "stretch", "transpose"}) {
      auto found = std::ranges::find(controls, key, &Control::label);
      if (found == controls.end()) {
        const document::Field& row = *cueShape.field(key);
        Setting unset{{}, &row, row.shape.get(), row.fallback.empty() ? "none" : row.fallback};
        if (key == "loudness") unset.text = formatQuantity(loudnessHeard(cue_), row.shape->unit);
        unset.number = parseQuantity(unset.text, row.shape->unit);
        found = controls.insert(found, controlFor(unset, key, cuePath_ + "." + key));
      }
      if (key == "instrument") offerInstruments(*found);
      std::rotate(controls.begin(), found, found + 1);
    }
  }

  const recipe::Cue& cue_;
  const std::vector<std::string>& instruments_;
  const recipe::Pack& pack_;
  const document::Node& root_;
  std::string cuePath_;
  document::Aliases aliases_;
  std::vector<ControlGroup> groups_;
};

}  // namespace

std::vector<ControlGroup> controlsOf(const recipe::Explanation& explanation,
                                     const recipe::Pack& pack, const document::Node& root) {
  return ControlCollector(explanation, pack, root).groups();
}

const Control* findControl(const std::vector<ControlGroup>& groups, const std::string& path) {
  for (const ControlGroup& group : groups) {
    for (const Control& control : group.controls) {
      if (control.movable && control.path == path) return &control;
    }
  }
  return nullptr;
}

}  // namespace uisfx::studio
