#include <uisfx/audition/drills.hpp>
#include <uisfx/core/names.hpp>
#include <uisfx/core/random.hpp>
#include <uisfx/platform/file_names.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace uisfx::audition {
namespace {

using Cues = std::vector<engine::CueInfo>;
namespace action = scenario::action;

constexpr int kDrillRate = 48000;
constexpr int kFrequentPlays = 30;
constexpr Seconds kBetweenSounds{0.25};
constexpr Seconds kBetweenGroups{0.6};
/// Fluent typing, at 100 words a minute, and brisk tapping.
constexpr Seconds kStreamPace{0.12};
constexpr Seconds kTapPace{0.25};
constexpr double kPaceUnevenness = 0.2;

/// Writes a scenario from left to right.
class Script {
 public:
  Script(OpenPacks& opened, const std::string& pack) : opened_(opened), pack_(pack) {
    scenario_.pack = pack;
  }

  void wait(Seconds time) { now_ = now_ + time; }
  void trigger(const engine::CueInfo& cue) {
    action::Play play{cue.name};
    if (cue.loop) play.as = cue.name;
    if (cue.rules.distance) play.position = engine::Vec3{};
    add(std::move(play));
  }
  void stop(const engine::CueInfo& cue) { add(action::Stop{cue.name}); }
  void changePack(const std::string& pack) {
    if (pack != pack_) add(action::SetPack{pack_ = pack});
  }

  /// In the current pack; 0 if it lacks the cue.
  Seconds lengthOf(const engine::CueInfo& cue) const {
    const engine::Takes takes = opened_.cache()->load(pack_, cue.name, kDrillRate);
    return {takes ? static_cast<double>(takes->front().frames()) / kDrillRate : 0};
  }

  void playThrough(const engine::CueInfo& cue) {
    trigger(cue);
    wait(std::max(lengthOf(cue) * (cue.loop ? 2 : 1), cue.rules.cooldown));
    if (cue.loop) stop(cue);
    wait(kBetweenSounds);
  }

  scenario::Scenario finish(const std::string& whenEmpty) {
    if (scenario_.events.empty()) throw Error(whenEmpty);
    return std::move(scenario_);
  }

 private:
  void add(scenario::Action action) {
    if (now_ > scenario::kLongestScenario) {
      throw Error("that would play for more than 10 minutes; choose fewer cues");
    }
    const Seconds wholeMilliseconds{std::ceil(now_.value * 1000) / 1000};
    scenario_.events.push_back({wholeMilliseconds, std::move(action)});
  }

  OpenPacks& opened_;
  std::string pack_;
  scenario::Scenario scenario_;
  Seconds now_;
};

/// In the order of the globs; all of them for no glob.
Cues matchingCues(const engine::PackInfo& pack, const std::vector<std::string>& globs) {
  if (globs.empty()) return pack.cues;
  Cues cues;
  std::vector<std::string> names;
  for (const engine::CueInfo& cue : pack.cues) names.push_back(cue.name);
  for (const std::string& glob : globs) {
    const std::size_t before = cues.size();
    std::copy_if(pack.cues.begin(), pack.cues.end(), std::back_inserter(cues),
                 [&](const engine::CueInfo& cue) { return matchesGlob(glob, cue.name); });
    if (cues.size() > before) continue;
    throw Error("pack '" + pack.name + "' has no cue " + document::quote(glob) +
                didYouMean(glob, names));
  }
  return cues;
}

/// `recipe` is null for a bank or a rendered folder, which has no tags. Cues that were `chosen` all
/// count.
void drillFrequent(Script& script, const Cues& cues, const recipe::Pack* recipe, bool chosen) {
  for (const engine::CueInfo& cue : cues) {
    const recipe::Cue* described = recipe == nullptr ? nullptr : recipe->find(cue.name);
    const bool streams =
        cue.rules.cooldown.value > 0 || (described != nullptr && described->level == "faint");
    const bool tagged = described != nullptr && std::ranges::count(described->tags, "frequent") > 0;
    if (cue.loop || !(chosen || streams || tagged)) continue;
    // Even the quickest repeat clears the cooldown, so that all of them are heard.
    const Seconds pace =
        std::max(streams ? kStreamPace : kTapPace,
                 (cue.rules.cooldown + Seconds{0.002}) * (1 / (1 - kPaceUnevenness)));
    Random hand(seedOf(cue.name));
    for (int i = 0; i < kFrequentPlays; ++i) {
      script.trigger(cue);
      script.wait(pace * hand.between(1 - kPaceUnevenness, 1 + kPaceUnevenness));
    }
    script.wait(kBetweenGroups);
  }
}

/// The changes come part of the way through a cycle, where a jump would show.
void drillLoops(Script& script, const Cues& cues, const std::vector<std::string>& packs) {
  for (const engine::CueInfo& cue : cues) {
    if (!cue.loop) continue;
    script.changePack(packs.front());
    const Seconds cycle = script.lengthOf(cue);
    script.trigger(cue);
    for (const std::string& pack : packs) {
      script.changePack(pack);
      script.wait(cycle * 1.6);
    }
    script.stop(cue);
    script.wait(kBetweenGroups);
  }
}

void drillPacks(Script& script, const Cues& cues, const std::vector<engine::PackInfo>& packs) {
  for (const engine::CueInfo& wanted : cues) {
    for (const engine::PackInfo& pack : packs) {
      const auto cue = std::ranges::find(pack.cues, wanted.name, &engine::CueInfo::name);
      if (cue == pack.cues.end()) continue;
      script.changePack(pack.name);
      script.playThrough(*cue);
    }
    script.wait(kBetweenGroups);
  }
}

void drillOpposites(Script& script, const Cues& cues, const Cues& all, const recipe::Pack& recipe) {
  std::set<std::string> heard;
  for (const engine::CueInfo& cue : cues) {
    const auto opposite =
        std::ranges::find(all, recipe.at(cue.name).opposite, &engine::CueInfo::name);
    if (opposite == all.end() || heard.contains(cue.name)) continue;
    heard.insert(opposite->name);
    for (const engine::CueInfo* each : {&cue, &*opposite, &cue, &*opposite}) {
      script.playThrough(*each);
    }
    script.wait(kBetweenGroups);
  }
}

/// The packs that can be found, starting with the one after `pack`.
std::vector<std::string> packsAfter(const OpenPacks& opened, const std::string& pack) {
  std::vector<std::string> names = opened.packNames();
  std::rotate(names.begin(), std::upper_bound(names.begin(), names.end(), pack), names.end());
  std::erase(names, pack);
  return names;
}

}  // namespace

scenario::Scenario cuesInTurn(OpenPacks& opened, const std::string& pack,
                              const std::vector<std::string>& globs) {
  Script script(opened, pack);
  const engine::PackInfo info = opened.open(pack);
  // The commands of uisfx-recipe take the pack first, without a flag.
  if (!globs.empty() && std::ranges::count(info.cues, globs.front(), &engine::CueInfo::name) == 0 &&
      std::ranges::count(opened.packNames(), globs.front()) > 0) {
    throw Error("'" + globs.front() + "' is a pack; write --pack " + globs.front());
  }
  for (const engine::CueInfo& cue : matchingCues(info, globs)) script.playThrough(cue);
  return script.finish("pack '" + pack + "' has no cues");
}

scenario::Scenario makeDrill(OpenPacks& opened, Drill drill, std::vector<std::string> packs,
                             const std::vector<std::string>& globs) {
  const std::string pack = packs.at(0);
  const bool comparesPacks = drill == Drill::Loops || drill == Drill::Packs;
  if (!comparesPacks && packs.size() > 1) throw Error("this drill takes one --pack");
  if (comparesPacks && packs.size() == 1) {
    for (const std::string& other : packsAfter(opened, pack)) {
      if (drill == Drill::Packs || packs.size() == 1) packs.push_back(other);
    }
  }
  std::vector<engine::PackInfo> infos;
  infos.reserve(packs.size());
  for (const std::string& each : packs) infos.push_back(opened.open(each));
  const Cues cues = matchingCues(infos.front(), globs);
  const auto recipe = opened.recipeOf(pack);
  const std::string none = "found no cue in '" + pack + "' that ";

  Script script(opened, pack);
  switch (drill) {
    case Drill::Frequent:
      drillFrequent(script, cues, recipe.get(), !globs.empty());
      return script.finish(none + "is frequent; choose one-shots with --cue");
    case Drill::Loops:
      drillLoops(script, cues, packs);
      return script.finish(none + "loops");
    case Drill::Packs:
      if (globs.empty()) throw Error("choose the cue to take through the packs, with --cue");
      drillPacks(script, cues, infos);
      return script.finish(none + "matches");
    case Drill::Opposites:
      if (!recipe)
        throw Error(
            "a bank or a rendered folder does not say which cues are opposites; name its recipe");
      drillOpposites(script, cues, infos.front().cues, *recipe);
      return script.finish(none + "has an opposite");
  }
  return {};
}

}  // namespace uisfx::audition
