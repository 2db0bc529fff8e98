#include <uisfx/analysis/lint.hpp>

#include <nlohmann/json.hpp>

#include <cmath>

namespace uisfx::analysis {
namespace {

using Json = nlohmann::ordered_json;

double shortened(double value) { return std::round(value * 1e5) / 1e5; }

Json findingsToJson(std::span<const Finding> findings) {
  Json list = Json::array();
  for (const Finding& finding : findings) {
    Json entry{{"rule", finding.rule},
               {"pack", finding.pack},
               {"cue", finding.cue.empty() ? Json() : Json(finding.cue)},
               {"value", shortened(finding.value)},
               {"threshold", finding.threshold}};
    entry.update(Json::parse(document::toJson(std::span(&finding.diagnostic, 1))).front());
    if (!finding.waiver.empty()) entry["reason"] = finding.waiver;
    list.push_back(std::move(entry));
  }
  return list;
}

}  // namespace

std::string toJson(const LintReport& report) {
  Json rules = Json::array();
  for (const RuleFigures& rule : report.rules) {
    rules.push_back({{"rule", rule.rule},
                     {"count", rule.count},
                     {"median", shortened(rule.median)},
                     {"worst", shortened(rule.worst)},
                     {"worstSound", rule.worstSound}});
  }
  Json sounds = Json::array();
  for (const SoundFigures& sound : report.sounds) {
    Json entry{
        {"pack", sound.pack}, {"cue", sound.cue}, {"loudness", shortened(sound.loudness.value)}};
    for (const auto& [rule, value] : sound.values) entry[std::string(rule)] = shortened(value);
    sounds.push_back(std::move(entry));
  }
  return Json{{"findings", findingsToJson(report.findings)},
              {"waived", findingsToJson(report.waived)},
              {"rules", std::move(rules)},
              {"sounds", std::move(sounds)}}
      .dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace uisfx::analysis
