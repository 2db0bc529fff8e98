#include <uisfx/core/names.hpp>
#include <uisfx/document/document.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "action_syntax.hpp"

namespace uisfx::scenario {
namespace {

using document::Diagnostics;
using document::Location;

/// The names of one kind that a scenario may refer to.
struct Vocabulary {
  std::string_view problem;  ///< Followed by the name.
  std::string_view help;
  std::set<std::string> names;

  void check(const std::string& name, const Location& where, Diagnostics& diagnostics) const {
    if (name.empty() || names.contains(name) || diagnostics.full()) return;
    const std::vector<std::string> known(names.begin(), names.end());
    diagnostics.error(
        where, fmt::format("{} {}{}", problem, document::quote(name), didYouMean(name, known)),
        std::string(help));
  }
};

/// Checks the names that an action has, whichever it is, where there is a vocabulary for them.
struct NameCheck {
  const Vocabulary* handles = nullptr;
  const Vocabulary* cues = nullptr;
  const Vocabulary* categories = nullptr;
  const Vocabulary* buses = nullptr;

  void operator()(const Event& event, Diagnostics& diagnostics) const {
    const auto check = [&](const Vocabulary* known, const std::string& name) {
      if (known != nullptr) known->check(name, event.where, diagnostics);
    };
    std::visit(
        [&](const auto& action) {
          if constexpr (requires { action.handle; }) check(handles, action.handle);
          if constexpr (requires { action.cue; }) check(cues, action.cue);
          if constexpr (requires { action.category; }) check(categories, action.category);
          if constexpr (requires { action.bus; }) check(buses, action.bus);
        },
        event.action);
  }
};

bool isNewer(const document::Node& root, Diagnostics& diagnostics) {
  const document::Node* format = root.find("format");
  if (format == nullptr ||
      document::parseQuantity(format->text, document::Unit::Plain).value_or(0) <= kScenarioFormat) {
    return false;
  }
  diagnostics.error(format->where(), "this scenario was written for a newer uisfx",
                    fmt::format("this one reads format {}", kScenarioFormat));
  return true;
}

void checkTimes(const Event& event, const document::Node& node, const Scenario& scenario,
                Diagnostics& diagnostics) {
  const document::Node* every = node.find("every");
  const document::Node* repeat = node.find("repeat");
  if (every != nullptr && repeat == nullptr) {
    diagnostics.error(every->where(), "`every` needs `repeat`", "add how often, as in repeat: 10");
  }
  if (scenario.length && event.at > *scenario.length) {
    diagnostics.warning(node.find("at")->where(), "this event is after the end, and never happens",
                        "raise `length`, or leave it out");
  }
  const Seconds last = event.at + event.every * (event.repeat - 1);
  const auto* play = event.as<action::Play>();
  if (!scenario.length && last <= kLongestScenario && play != nullptr &&
      last + play->delay > kLongestScenario) {
    diagnostics.error(node.find("delay")->where(),
                      fmt::format("this is due past the limit of {}s", kLongestScenario.value));
  }
  if (!scenario.length && last > kLongestScenario) {
    diagnostics.error(repeat->where(), fmt::format("these repeats go on past the limit of {}s",
                                                   kLongestScenario.value));
  }
}

void checkEvents(const Scenario& scenario, const document::Node& list, Diagnostics& diagnostics) {
  Vocabulary handles{"no play is named", "name one with `as`: {at: 0ms, play: loading, as: busy}"};
  Vocabulary emitters{"there is no emitter",
                      "make one: {at: 0ms, move: car, position: [0, 0, -5]}"};
  for (const Event& event : scenario.events) {
    if (const auto* play = event.as<action::Play>(); play != nullptr && !play->as.empty()) {
      handles.names.insert(play->as);
    }
    if (const auto* move = event.as<action::MoveEmitter>()) emitters.names.insert(move->emitter);
  }
  long total = 0;
  for (std::size_t i = 0; i < scenario.events.size(); ++i) {
    const Event& event = scenario.events[i];
    const document::Node& node = *list.items[i];
    checkTimes(event, node, scenario, diagnostics);
    NameCheck{.handles = &handles}(event, diagnostics);
    if (const auto* remove = event.as<action::RemoveEmitter>()) {
      emitters.check(remove->emitter, event.where, diagnostics);
    }
    if (const auto* play = event.as<action::Play>(); play != nullptr && !play->emitter.empty()) {
      emitters.check(play->emitter, node.find("emitter")->where(), diagnostics);
    }
    if (event.as<action::ChangeVoice>() != nullptr && node.find("volume") == nullptr &&
        node.find("pan") == nullptr && node.find("rate") == nullptr) {
      diagnostics.error(event.where, "this changes nothing", "add a `volume`, `pan` or `rate`");
    }
    if (total <= kMostEvents && (total += event.repeat) > kMostEvents) {
      diagnostics.error(node.where(), fmt::format("with their repeats, the events up to here pass "
                                                  "the limit of {}",
                                                  kMostEvents));
    }
  }
}

struct PackNames {
  Vocabulary cues{"no pack of this scenario has a cue", "`uisfx-recipe list` shows the cues"};
  Vocabulary categories{"no pack of this scenario has a category"};
  Vocabulary buses{
      "nothing feeds a bus", "a bus is a category, 'master' or another bus's output", {"master"}};

  void add(const engine::PackInfo& pack) {
    for (const engine::CueInfo& cue : pack.cues) {
      cues.names.insert(cue.name);
      categories.names.insert(cue.category);
      buses.names.insert(cue.category);
    }
    for (const auto& category : pack.mix.categories) buses.names.insert(category.second.bus);
    for (const auto& [name, rules] : pack.mix.buses) {
      buses.names.insert(name);
      buses.names.insert(rules.outputs.begin(), rules.outputs.end());
    }
  }
};

/// Each change to a bus orders all of them again, hence the limit.
bool addNewBuses(const Scenario& scenario, std::set<std::string>& buses, Diagnostics& diagnostics) {
  const std::size_t most = buses.size() + kMostNewBuses;
  for (const Event& event : scenario.events) {
    if (const auto* connect = event.as<action::Connect>()) buses.insert(connect->to);
    if (const auto* change = event.as<action::ChangeBus>(); change != nullptr && change->outputs) {
      buses.insert(change->outputs->begin(), change->outputs->end());
    }
    if (buses.size() <= most) continue;
    diagnostics.error(event.where, fmt::format("this passes the limit of {} buses that a scenario "
                                               "may add to its packs' own",
                                               kMostNewBuses));
    return false;
  }
  return true;
}

}  // namespace

engine::Config Scenario::config(int sampleRate) const {
  return {.sampleRate = sampleRate,
          .voices = voices,
          .slots = slots,
          .cooldown = cooldown,
          .volume = volume,
          .seed = static_cast<std::uint64_t>(seed)};
}

Scenario parseScenario(const std::filesystem::path& path, std::string_view bytes,
                       Diagnostics& diagnostics) {
  const auto document = document::Document::parse(path, bytes, diagnostics);
  const document::Node& root = document.root();
  Scenario scenario;
  if (isNewer(root, diagnostics)) return scenario;
  scenarioType().read(diagnostics, root, scenario);
  if (const document::Node* pack = root.find("pack")) scenario.packWhere = pack->where();
  if (!scenario.events.empty()) checkEvents(scenario, *root.find("events"), diagnostics);
  return scenario;
}

void checkNames(const Scenario& scenario, const OpenPack& open, Diagnostics& diagnostics) {
  PackNames known;
  std::set<std::string> tried;
  bool allOpen = !scenario.pack.empty();
  const auto addPack = [&](const std::string& pack, const Location& where) {
    if (pack.empty() || diagnostics.full() || !tried.insert(pack).second) return;
    try {
      known.add(open(pack));
    } catch (const document::InvalidFile&) {
      throw;
    } catch (const Error& error) {
      diagnostics.error(where, error.what());
      allOpen = false;
    }
  };
  addPack(scenario.pack, scenario.packWhere);
  for (const Event& event : scenario.events) {
    if (const auto* change = event.as<action::SetPack>()) addPack(change->pack, event.where);
  }
  // A missing pack is one mistake, not one for each of its cues.
  if (!allOpen || !addNewBuses(scenario, known.buses.names, diagnostics)) return;

  const Vocabulary packs{"this scenario never plays a pack", "name it as `pack` does", tried};
  const NameCheck check{
      .cues = &known.cues, .categories = &known.categories, .buses = &known.buses};
  for (const Event& event : scenario.events) {
    check(event, diagnostics);
    if (const auto* remove = event.as<action::RemovePack>()) {
      packs.check(remove->pack, event.where, diagnostics);
    }
  }
}

void checkPlayableLive(const Scenario& scenario) {
  for (const Event& event : scenario.events) {
    if (event.as<action::SetSampleRate>() == nullptr && event.as<action::ReadDuck>() == nullptr)
      continue;
    throw document::InvalidFile(
        {{document::Severity::Error,
          fmt::format("`{}` works only in a mixdown", syntaxOf(event.action).key), event.where,
          "add --out mix.wav"}});
  }
}

}  // namespace uisfx::scenario
