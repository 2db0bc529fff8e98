#include <uisfx/core/error.hpp>
#include <uisfx/synth/recording.hpp>

#include <utility>
#include <variant>

#include "recipe.hpp"
#include "recordings.hpp"

namespace uisfx::recipe {
namespace {

/// The layers that play one file, and where each names it.
struct FileUses {
  std::vector<synth::Sample*> samples;
  std::vector<const Node*> names;
};

/// Returns whether all is well.
bool loadSamples(const std::filesystem::path& path, const FileUses& uses,
                 Diagnostics& diagnostics) {
  std::vector<std::string> problems;
  try {
    problems = loadRecording(path, uses.samples);
  } catch (const Error& error) {
    problems = {error.what()};
  }
  bool good = true;
  for (std::size_t at = 0; at < problems.size(); ++at) {
    if (problems[at].empty()) continue;
    diagnostics.error(uses.names[at]->where(), problems[at]);
    good = false;
  }
  return good;
}

Shared<synth::Instrument> withoutLeadingNoise(const Shared<synth::Instrument>& instrument) {
  std::optional<synth::Instrument> trimmed;
  for (std::size_t at = 0; at < instrument->layers.size(); ++at) {
    const auto* sample = std::get_if<synth::Sample>(&instrument->layers[at].source);
    if (sample == nullptr || sample->start) continue;
    const Seconds noise = synth::leadingNoiseOf(synth::excerptOf(*sample));
    if (noise.value == 0) continue;
    if (!trimmed) trimmed = *instrument;
    std::get<synth::Sample>(trimmed->layers[at].source).start = noise;
  }
  return trimmed ? *std::move(trimmed) : instrument;
}

}  // namespace

const NamedInstrument* Recipe::findInstrument(std::string_view name) const {
  const auto found = instruments.find(name);
  return found == instruments.end() ? nullptr : &found->second;
}

void loadInstruments(Recipe& recipe, std::vector<std::filesystem::path>& files,
                     Diagnostics& diagnostics) {
  std::vector<std::pair<NamedInstrument*, synth::Instrument*>> defined;
  std::map<std::filesystem::path, FileUses> uses;
  for (auto& [name, read] : recipe.spec.instruments.byName) {
    NamedInstrument& named = recipe.instruments[name] = {name, read.key, read.node};
    if (read.node == nullptr) continue;
    defined.emplace_back(&named, &read.instrument);
    for (std::size_t at = 0; at < read.instrument.layers.size(); ++at) {
      auto* sample = std::get_if<synth::Sample>(&read.instrument.layers[at].source);
      if (sample == nullptr) continue;
      const Node& file = *read.node->find("layers")->items[at]->find("sample")->find("file");
      files.push_back(pathNamedBy(file));
      uses[files.back()].samples.push_back(sample);
      uses[files.back()].names.push_back(&file);
    }
  }
  for (const auto& [path, used] : uses) {
    recipe.valid &= !diagnostics.full() && loadSamples(path, used, diagnostics);
  }
  for (const auto& [named, instrument] : defined) {
    named->instrument = std::move(*instrument);
    named->forOneShots = withoutLeadingNoise(named->instrument);
  }
}

}  // namespace uisfx::recipe
