#include <uisfx/core/error.hpp>

#include <utility>
#include <variant>

#include "recipe.hpp"

namespace uisfx::recipe {
namespace {

/// Throws Error.
void loadSample(synth::Sample& sample, const std::filesystem::path& path, Library& library) {
  requireFile(path);
  sample.audio = library.recording(path);
  const Seconds length{static_cast<double>(sample.audio->frames()) / sample.audio->sampleRate};
  if (sample.start >= length) {
    throw Error("`start` is past the end of this recording, which lasts " +
                formatQuantity(length.value, Unit::Time));
  }
  if (sample.end && *sample.end <= sample.start) throw Error("`end` must come after `start`");
}

}  // namespace

const NamedInstrument* Recipe::findInstrument(std::string_view name) const {
  const auto found = instruments.find(name);
  return found == instruments.end() ? nullptr : &found->second;
}

void loadInstruments(Recipe& recipe, Library& library, std::vector<std::filesystem::path>& files,
                     Diagnostics& diagnostics) {
  for (const Node* file : recipe.lineage.packs) {
    const Node* written = file->find("instruments");
    if (written == nullptr) continue;
    for (const Entry& entry : written->entries) {
      recipe.instruments.try_emplace(entry.key->text,
                                     NamedInstrument{entry.key->text, entry.key, entry.value});
    }
  }
  for (auto& [name, read] : recipe.spec.instruments) {
    NamedInstrument& named = recipe.instruments.at(name);
    // A redefinition with an error leaves the inherited node in place.
    if (read.node == nullptr || read.node != named.definition) continue;
    for (std::size_t at = 0; at < read.value.layers.size() && !diagnostics.full(); ++at) {
      auto* sample = std::get_if<synth::Sample>(&read.value.layers[at].source);
      if (sample == nullptr) continue;
      const Node& file = *read.node->find("layers")->items[at]->find("sample")->find("file");
      files.push_back(pathNamedBy(file));
      try {
        loadSample(*sample, files.back(), library);
      } catch (const Error& error) {
        diagnostics.error(file.where(), error.what());
        recipe.sound = false;
      }
    }
    named.instrument = std::move(read.value);
  }
}

}  // namespace uisfx::recipe
