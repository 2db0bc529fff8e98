#include <uisfx/audition/open_packs.hpp>
#include <uisfx/dsp/speaker.hpp>
#include <uisfx/recipe/bank.hpp>
#include <uisfx/synth/meters.hpp>

#include <set>

namespace uisfx::audition {

loader::Source sourceOf(const std::shared_ptr<const recipe::Pack>& pack) {
  return loader::sourceOf(recipe::bankOf(*pack));
}

loader::Source heardOn(Speaker speaker, loader::Source source) {
  if (!speaker) return source;
  std::set<std::string> loops;
  for (const engine::CueInfo& cue : source.info.cues) {
    if (cue.loop) loops.insert(cue.name);
  }
  source.load = [load = source.load, loops, cutoff = *speaker](const std::string& cue,
                                                               int sampleRate) {
    std::vector<Audio> takes = load(cue, sampleRate);
    for (Audio& take : takes) {
      take = dsp::onSpeaker({sampleRate, {synth::downmix(take)}}, loops.contains(cue), cutoff);
    }
    return takes;
  };
  return source;
}

}  // namespace uisfx::audition
