#include "playing/scenario_recorder.hpp"

#include <set>
#include <utility>

namespace uisfx::studio {
namespace {

namespace action = scenario::action;

/// The last sound needs time to end.
constexpr double kLongestRecorded = scenario::kLongestScenario.value - 60;
/// Each may need a change of pack before it.
constexpr std::size_t kMostRecorded = scenario::kMostEvents / 2;

}  // namespace

void ScenarioRecorder::add(scenario::Event event, std::string pack, double volume) {
  const double oldest = event.at.value - kLongestRecorded;
  entries_.push_back({std::move(event), std::move(pack), volume});
  while (!empty() && (entries_.size() > kMostRecorded || entries_.front().event.at.value < oldest ||
                      entries_.front().event.as<action::Play>() == nullptr)) {
    entries_.pop_front();
  }
}

scenario::Scenario ScenarioRecorder::toScenario() const {
  if (empty()) throw Error("nothing has been played yet");
  const Entry& first = entries_.front();
  scenario::Scenario played{.pack = first.pack, .volume = first.volume};
  std::string pack = first.pack;
  std::set<std::string> handles;
  for (const Entry& entry : entries_) {
    scenario::Event event = entry.event;
    event.at = Seconds{event.at.value - first.event.at.value};
    if (std::exchange(pack, entry.pack) != entry.pack) {
      played.events.push_back({event.at, action::SetPack{pack}});
    }
    if (const auto* play = event.as<action::Play>()) handles.insert(play->as);
    const auto* stop = event.as<action::Stop>();
    if (stop != nullptr && !handles.contains(stop->handle)) continue;
    if (event.as<action::SetPack>() == nullptr) played.events.push_back(std::move(event));
  }
  return played;
}

}  // namespace uisfx::studio
