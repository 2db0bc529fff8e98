#include <uisfx/analysis/lint.hpp>
#include <uisfx/document/json_report.hpp>

#include <cmath>

namespace uisfx::analysis {
namespace {

double shortened(double value) { return std::round(value * 1e5) / 1e5; }

json::Object findingAsJson(const Finding& finding) {
  json::Object entry{{"rule", finding.rule},
                     {"pack", finding.pack},
                     {"cue", json::textOrNull(finding.cue)},
                     {"value", shortened(finding.value)},
                     {"threshold", finding.threshold}};
  entry.addAll(document::diagnosticAsJson(finding.diagnostic));
  if (!finding.waiver.empty()) entry.add("reason", finding.waiver);
  return entry;
}

json::Object ruleAsJson(const RuleFigures& rule) {
  return {{"rule", rule.rule},
          {"count", rule.count},
          {"median", shortened(rule.median)},
          {"worst", shortened(rule.worst)},
          {"worstSound", rule.worstSound}};
}

json::Object soundAsJson(const SoundFigures& sound) {
  return json::Object{
      {"pack", sound.pack}, {"cue", sound.cue}, {"loudness", shortened(sound.loudness.value)}}
      .addAll(json::objectOf(sound.values, shortened));
}

}  // namespace

std::string toJson(const LintReport& report) {
  return json::Object{{"findings", json::listOf(report.findings, findingAsJson)},
                      {"waived", json::listOf(report.waived, findingAsJson)},
                      {"rules", json::listOf(report.rules, ruleAsJson)},
                      {"sounds", json::listOf(report.sounds, soundAsJson)}}
      .compactText();
}

}  // namespace uisfx::analysis
