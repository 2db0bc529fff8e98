#include <uisfx/codec/decode.hpp>
#include <uisfx/core/error.hpp>
#include <uisfx/dsp/resample.hpp>
#include <uisfx/export/manifest.hpp>
#include <uisfx/loader/source.hpp>

#include <map>
#include <memory>

namespace uisfx::loader {
namespace {

Audio readTake(const std::filesystem::path& folder, const exporting::ManifestSound& sound,
               int sampleRate) {
  if (sound.files.empty()) {
    throw Error(folder.string() + " has no file for '" + sound.cue +
                "'; render it with no --target");
  }
  const Audio audio = toAudio(codec::readPcm(folder / sound.files.begin()->second.path));
  return dsp::atRate(audio, sampleRate, sound.loop);
}

}  // namespace

Source openFolder(const std::filesystem::path& folder) {
  exporting::Manifest manifest = exporting::readManifest(folder);
  Source source{{manifest.pack, {}, manifest.mix}};
  auto takesOf = std::make_shared<std::map<std::string, std::vector<exporting::ManifestSound>>>();
  for (exporting::ManifestSound& sound : manifest.sounds) {
    auto& takes = (*takesOf)[sound.cue];
    if (takes.empty()) {
      source.info.cues.push_back({sound.cue, sound.category, sound.loop, sound.rules});
    }
    takes.push_back(std::move(sound));
  }
  source.load = [takesOf, folder = std::filesystem::absolute(folder)](const std::string& cue,
                                                                      int sampleRate) {
    std::vector<Audio> takes;
    for (const exporting::ManifestSound& sound : takesOf->at(cue)) {
      takes.push_back(readTake(folder, sound, sampleRate));
    }
    return takes;
  };
  return source;
}

}  // namespace uisfx::loader
