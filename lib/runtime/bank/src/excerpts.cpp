#include "excerpts.hpp"

#include <uisfx/synth/recording.hpp>

#include <algorithm>
#include <map>
#include <memory>
#include <span>

namespace uisfx::bank {
namespace {

/// The frames of its recording that a layer plays.
struct Use {
  synth::Sample* sample;
  std::size_t first;
  std::size_t end;
};

Use useOf(synth::Sample& sample) {
  const synth::Excerpt excerpt = synth::excerptOf(sample);
  const auto first =
      static_cast<std::size_t>(excerpt.channels[0].data() - sample.audio->channels[0].data());
  return {&sample, first, first + excerpt.frames()};
}

/// Points the uses at a copy of the frames from the first one's start to `end`.
void sharePiece(std::span<const Use> uses, std::size_t end) {
  const std::size_t first = uses.front().first;
  const Audio& whole = *uses.front().sample->audio;
  const auto piece = std::make_shared<Audio>(Audio{whole.sampleRate});
  for (const auto channel : synth::excerptOf(whole).part(first, end - first).channels) {
    piece->channels.emplace_back(channel.begin(), channel.end());
  }
  const auto timeOf = [&](std::size_t frame) {
    return Seconds{static_cast<double>(frame - first) / piece->sampleRate};
  };
  for (const Use& use : uses) {
    use.sample->audio = piece;
    use.sample->start = use.first > first ? std::optional(timeOf(use.first)) : std::nullopt;
    use.sample->end = use.end < end ? std::optional(timeOf(use.end)) : std::nullopt;
  }
}

void cutRecording(std::span<Use> uses) {
  std::ranges::sort(uses, {}, &Use::first);
  while (!uses.empty()) {
    std::size_t end = uses.front().end;
    std::size_t count = 1;
    // Empty excerpts join their neighbours, so the order among equal starts decides nothing.
    for (; count < uses.size() && uses[count].first <= end; ++count) {
      end = std::max(end, uses[count].end);
    }
    sharePiece(uses.first(count), end);
    uses = uses.subspan(count);
  }
}

template <class Visit>
void forEachPart(std::vector<StoredCue>& cues, Visit visit) {
  for (StoredCue& cue : cues) {
    for (synth::Plan& take : cue.takes) std::ranges::for_each(take.parts, visit);
  }
}

}  // namespace

void keepOnlyExcerpts(std::vector<StoredCue>& cues) {
  struct Copy {
    Shared<synth::Instrument> original;
    synth::Instrument cut;
  };
  std::map<const synth::Instrument*, Copy> copies;
  std::map<const Audio*, std::vector<Use>> uses;
  forEachPart(cues, [&](const synth::Part& part) {
    if (copies.contains(&*part.instrument)) return;
    Copy& copy = copies[&*part.instrument] = {part.instrument, *part.instrument};
    for (synth::Layer& layer : copy.cut.layers) {
      auto* sample = std::get_if<synth::Sample>(&layer.source);
      if (sample == nullptr || sample->audio == nullptr || sample->audio->channels.empty())
        continue;
      uses[sample->audio.get()].push_back(useOf(*sample));
    }
  });
  for (auto& each : uses) cutRecording(each.second);

  std::map<const synth::Instrument*, Shared<synth::Instrument>> replacements;
  for (auto& [original, copy] : copies) replacements.emplace(original, std::move(copy.cut));
  forEachPart(cues, [&](synth::Part& part) { part.instrument = replacements[&*part.instrument]; });
}

}  // namespace uisfx::bank
