#include <uisfx/analysis/lint.hpp>
#include <uisfx/platform/parallel.hpp>
#include <uisfx/synth/meters.hpp>

#include "lint/readings.hpp"
#include "lint/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>

namespace uisfx::analysis {
namespace {

// Medians say something about a library, and nothing about a pack that is meant to be dark or
// bright, or about a handful of sounds.
constexpr std::size_t kLibraryPacks = 4;
constexpr std::size_t kLibrarySounds = 100;

double thresholdOf(const recipe::Pack& pack, std::string_view rule) {
  const auto set = pack.thresholds.find(std::string(rule));
  return set != pack.thresholds.end() ? set->second : ruleNamed(rule).threshold;
}

const std::string* waiverOf(const SoundRef* sound, std::string_view rule) {
  if (sound == nullptr) return nullptr;
  const auto waiver = sound->cue->waivers.find(std::string(rule));
  return waiver != sound->cue->waivers.end() ? &waiver->second : nullptr;
}

std::vector<SoundRef> soundsOf(std::span<const MeasuredPack> packs) {
  std::vector<SoundRef> sounds;
  for (const MeasuredPack& measured : packs) {
    Routes routes(measured.pack->mix);
    for (std::size_t i = 0; i < measured.cues.size(); ++i) {
      const recipe::Cue& cue = measured.pack->cues.at(i);
      sounds.push_back(
          {measured.pack, &cue, &measured.cues[i], sounds.size(), routes.ofCategory(cue.category)});
    }
  }
  return sounds;
}

/// By sound, then by rule, the worst take first.
std::vector<Reading> readingsOf(std::span<const SoundRef> sounds, int jobs) {
  std::vector<Reading> readings = compareSounds(sounds, jobs);
  for (const SoundRef& sound : sounds) {
    for (const RouteMeasure& measure : kRouteMeasures) {
      if (const auto value = measure.of(sound)) readings.push_back({measure.rule, *value, &sound});
    }
    for (std::size_t take = 0; take < sound.takes->size(); ++take) {
      for (const auto& [rule, value] : (*sound.takes)[take].values) {
        readings.push_back({rule, value, &sound, take});
      }
    }
  }
  std::sort(readings.begin(), readings.end(), [](const Reading& a, const Reading& b) {
    return std::tie(a.sound->order, a.rule, b.value, a.take) <
           std::tie(b.sound->order, b.rule, a.value, b.take);
  });
  return readings;
}

/// Of two sounds that are alike, the one that a recipe wrote or changed is the one to change.
Reading blamed(Reading reading) {
  const auto rank = [](const SoundRef* sound) {
    return std::tuple{!sound->pack->builtIn, !sound->cue->inherited, sound->order};
  };
  if (reading.rule.ends_with("likeness") && rank(reading.sound) < rank(reading.other)) {
    std::swap(reading.sound, reading.other);
  }
  return reading;
}

std::string detailOf(const Reading& reading) {
  if (reading.other != nullptr) return reading.other->name();
  if (reading.rule == "inaudible") return reading.sound->route.weakest;
  return formatMeasure("length", (*reading.sound->takes)[reading.take].clickAt.value);
}

void judgeSounds(std::span<const Reading> readings, LintReport& report) {
  std::set<std::tuple<std::string_view, const SoundRef*, const SoundRef*>> reported;
  for (const Reading& measured : readings) {
    double threshold = thresholdOf(*measured.sound->pack, measured.rule);
    if (measured.other != nullptr) {
      threshold = std::max(threshold, thresholdOf(*measured.other->pack, measured.rule));
    }
    if (measured.value <= threshold) continue;
    const auto [rule, value, sound, take, other] = blamed(measured);
    if (!reported.emplace(rule, sound, other).second) continue;

    const Excess excess{
        rule, value, threshold,
        take == 0 ? sound->name() : fmt::format("take {} of {}", take + 1, sound->name()),
        detailOf(blamed(measured))};
    const std::string* waiver = waiverOf(sound, rule);
    if (waiver == nullptr) waiver = waiverOf(other, rule);
    (waiver != nullptr ? report.waived : report.findings)
        .push_back({std::string(rule), sound->pack->name, sound->cue->name, value, threshold,
                    explainExcess(excess, *sound->pack, sound->cue),
                    waiver != nullptr ? *waiver : ""});
  }
}

bool isLibrary(std::span<const MeasuredPack> packs) {
  std::set<std::filesystem::path> families;
  std::size_t sounds = 0;
  for (const MeasuredPack& measured : packs) {
    if (families.insert(measured.pack->root).second) sounds += measured.cues.size();
  }
  return families.size() >= kLibraryPacks && sounds >= kLibrarySounds;
}

/// The most lenient pack's threshold holds, and the pack with the highest median is pointed at.
void judgeMedian(std::string_view rule, std::span<const MeasuredPack> packs,
                 std::span<const Reading> readings, LintReport& report) {
  const std::string_view measure = rule.substr(kMedianPrefix.size());
  std::vector<double> all;
  std::map<const recipe::Pack*, std::vector<double>> byPack;
  for (const Reading& reading : readings) {
    if (reading.rule != measure || reading.take > 0 || waiverOf(reading.sound, rule)) continue;
    all.push_back(reading.value);
    byPack[reading.sound->pack].push_back(reading.value);
  }
  if (all.empty()) return;

  double threshold = 0;
  const recipe::Pack* worst = nullptr;
  for (const MeasuredPack& measured : packs) {
    threshold = std::max(threshold, thresholdOf(*measured.pack, rule));
    if (!byPack.contains(measured.pack)) continue;
    if (worst == nullptr || medianOf(byPack[measured.pack]) > medianOf(byPack[worst])) {
      worst = measured.pack;
    }
  }
  const Excess excess{rule, medianOf(all), threshold, "the library's median sound"};
  if (excess.value <= threshold) return;
  report.findings.push_back({std::string(rule), worst->name, "", excess.value, threshold,
                             explainExcess(excess, *worst, nullptr)});
}

void tabulate(std::span<const SoundRef> sounds, std::span<const Reading> readings,
              LintReport& report) {
  for (const SoundRef& sound : sounds) {
    report.sounds.push_back({sound.pack->name, sound.cue->name, sound.takes->front().loudness});
  }
  for (const LintRule& rule : kLintRules) {
    std::vector<double> values;
    const Reading* worst = nullptr;
    for (const Reading& reading : readings) {
      if (reading.take > 0 || reading.rule != rule.name) continue;
      report.sounds[reading.sound->order].values[rule.name] = reading.value;
      values.push_back(reading.value);
      if (worst == nullptr || reading.value > worst->value) worst = &reading;
    }
    if (worst == nullptr) continue;
    report.rules.push_back(
        {rule.name, values.size(), medianOf(values), worst->value, worst->sound->name()});
  }
}

}  // namespace

std::optional<double> depthUnderFullScale(const SoundRef& sound) {
  const double own = sound.takes->front().loudness.value;
  // A sound that is silent in itself has missed its level.
  if (own <= synth::kSilence) return std::nullopt;
  return -std::clamp(own + 20 * std::log10(sound.route.gain), synth::kSilence, 0.0);
}

LintReport lint(std::span<const MeasuredPack> packs, int jobs) {
  const std::vector<SoundRef> sounds = soundsOf(packs);
  const std::vector<Reading> readings = readingsOf(sounds, jobs);
  LintReport report;
  judgeSounds(readings, report);
  if (isLibrary(packs)) {
    for (const LintRule& rule : kLintRules) {
      if (rule.name.starts_with(kMedianPrefix)) judgeMedian(rule.name, packs, readings, report);
    }
  }
  tabulate(sounds, readings, report);
  return report;
}

LintReport lint(std::span<const recipe::Pack> packs, int jobs) {
  std::vector<MeasuredPack> measured;
  std::vector<std::pair<std::size_t, std::size_t>> work;
  for (const recipe::Pack& pack : packs) {
    for (std::size_t cue = 0; cue < pack.cues.size(); ++cue)
      work.emplace_back(measured.size(), cue);
    measured.push_back({&pack, std::vector<std::vector<Measures>>(pack.cues.size())});
  }
  parallelFor(work.size(), jobs, [&](std::size_t index) {
    const auto [pack, place] = work[index];
    measured[pack].cues[place] = measureTakes(packs[pack].cues[place]);
  });
  return lint(measured, jobs);
}

}  // namespace uisfx::analysis
