#include <uisfx/audition/open_packs.hpp>
#include <uisfx/dsp/speaker.hpp>
#include <uisfx/synth/meters.hpp>
#include <uisfx/synth/render.hpp>

#include <set>

namespace uisfx::audition {

loader::Source sourceOf(std::shared_ptr<const recipe::Pack> pack) {
  loader::Source source{{pack->name, {}, pack->mix}};
  for (const recipe::Cue& cue : pack->cues) {
    source.info.cues.push_back({cue.name, cue.category, cue.isLoop(), cue.rules});
  }
  source.load = [pack = std::move(pack)](const std::string& cue, int sampleRate) {
    std::vector<Audio> takes;
    for (const synth::Sound& take : synth::renderTakes(pack->at(cue).takes, {sampleRate})) {
      takes.push_back(toAudio(take.pcm));
    }
    return takes;
  };
  return source;
}

loader::Source heardOn(Speaker speaker, loader::Source source) {
  if (speaker == Speaker::Full) return source;
  std::set<std::string> loops;
  for (const engine::CueInfo& cue : source.info.cues) {
    if (cue.loop) loops.insert(cue.name);
  }
  source.load = [load = source.load, loops](const std::string& cue, int sampleRate) {
    std::vector<Audio> takes = load(cue, sampleRate);
    for (Audio& take : takes) {
      take = dsp::onPhoneSpeaker({sampleRate, {synth::downmix(take)}}, loops.contains(cue));
    }
    return takes;
  };
  return source;
}

}  // namespace uisfx::audition
