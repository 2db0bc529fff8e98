#include <uisfx/bank/bank.hpp>
#include <uisfx/synth/render.hpp>

namespace uisfx::bank {

std::vector<Audio> synthesizeCue(const Bank& bank, std::size_t cue, int sampleRate) {
  std::vector<Audio> takes;
  if (cue >= bank.takes.size() || sampleRate < 8000 || sampleRate > 192000) return takes;
  synth::TakeRenderer renderer({sampleRate});
  for (const synth::Plan& plan : bank.takes[cue])
    takes.push_back(toAudio(renderer.render(plan).pcm));
  return takes;
}

}  // namespace uisfx::bank
