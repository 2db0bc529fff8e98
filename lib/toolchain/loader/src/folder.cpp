#include <uisfx/codec/decode.hpp>
#include <uisfx/core/error.hpp>
#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/resample.hpp>
#include <uisfx/export/manifest.hpp>
#include <uisfx/loader/source.hpp>

#include <algorithm>
#include <map>
#include <memory>

namespace uisfx::loader {
namespace {

/// In input frames, from 192 kHz down to 8.
constexpr std::size_t kResamplerReach = 2048;

/// A loop is repeated on both sides, further than the filter reaches, so that its join stays clean.
Audio atRate(const Audio& audio, int sampleRate, bool loop) {
  if (audio.sampleRate == sampleRate || audio.frames() == 0) return audio;
  const Seconds length{static_cast<double>(audio.frames()) / audio.sampleRate};
  const std::size_t frames = std::max<std::size_t>(toFrames(length, sampleRate), 1);
  const double speed = loop ? static_cast<double>(audio.frames()) / static_cast<double>(frames)
                            : static_cast<double>(audio.sampleRate) / sampleRate;
  const std::size_t copiesBefore = loop ? kResamplerReach / audio.frames() + 1 : 0;
  Audio result{sampleRate};
  for (const std::vector<float>& samples : audio.channels) {
    const std::size_t context = copiesBefore * samples.size();
    const std::vector<float> in = padded(samples, context, context, loop);
    std::vector<float> out((copiesBefore + 1) * frames);
    dsp::resample(in, std::vector<double>(out.size() / dsp::kBlock + 1, speed), out);
    result.channels.emplace_back(out.end() - static_cast<std::ptrdiff_t>(frames), out.end());
  }
  return result;
}

Audio readTake(const std::filesystem::path& folder, const exporting::ManifestSound& sound,
               int sampleRate) {
  if (sound.files.empty()) {
    throw Error(folder.string() + " has no file for '" + sound.cue +
                "'; render it with no --target");
  }
  const Audio audio = toAudio(codec::readPcm(folder / sound.files.begin()->second.path));
  return atRate(audio, sampleRate, sound.loop);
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
