#include "sound_warnings.hpp"

#include <uisfx/synth/meters.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <utility>

namespace uisfx::pipeline {
namespace {

constexpr double kLoudnessSlack = 0.1;
constexpr std::size_t kMostNotesNamed = 4;

std::string describeNotes(const std::vector<synth::Note>& notes) {
  std::vector<std::string> named;
  named.reserve(kMostNotesNamed + 1);
  for (std::size_t at = 0; at < std::min(notes.size(), kMostNotesNamed); ++at) {
    named.push_back(
        fmt::format("{:.0f} Hz at {:.0f} ms", notes[at].pitch.value, notes[at].at.value * 1000));
  }
  if (notes.size() > named.size())
    named.push_back(fmt::format("{} more", notes.size() - named.size()));
  return fmt::format("{} ({})",
                     notes.size() == 1 ? "a note" : fmt::format("{} notes", notes.size()),
                     fmt::join(named, ", "));
}

std::string remedyForShortfall(const synth::Sound& sound) {
  if (sound.limited.value == 0) {
    return "add `{limit: {}}` to its `effects`, which limits it just enough; or ask for less";
  }
  return fmt::format(
      "`limit` already takes {:g} dB off its peak; ask for less, or make the sound longer",
      sound.limited.value);
}

}  // namespace

std::vector<document::Diagnostic> warningsAbout(const recipe::Pack& pack, const recipe::Cue& cue,
                                                std::size_t take, const synth::Sound& sound,
                                                const exporting::Target& target) {
  std::vector<document::Diagnostic> warnings;
  const auto warn = [&](const std::string& problem, const document::Location& where,
                        std::string help) {
    warnings.push_back(
        {document::Severity::Warning,
         fmt::format("{}cue '{}' of {} {}", take == 0 ? "" : fmt::format("take {} of ", take + 1),
                     cue.name, pack.name, problem),
         where, std::move(help)});
  };
  const int rate = sound.pcm.sampleRate;
  if (sound.loudness.value <= synth::kSilence) {
    warn(fmt::format("is silent at {} Hz", rate), cue.origin.cue,
         "check its gains, and that its pitches are below half the sample rate");
    return warnings;
  }
  if (const std::vector<synth::Note> lost = notesLostAt(cue.takes[take], rate); !lost.empty()) {
    warn(fmt::format("loses {} at {} Hz", describeNotes(lost), rate), cue.origin.notes,
         fmt::format("this rate holds nothing above {} Hz; raise --rate, or transpose the cue down",
                     rate / 2));
  }
  const Lufs wanted = cue.takes.front().mastering.loudness;
  if (take == 0 && cue.explicitLoudness && (wanted - sound.loudness).value > kLoudnessSlack) {
    warn(fmt::format("reaches {:.1f} LUFS, not {:g} LUFS, because its peak is at {:.1f} dBTP",
                     sound.loudness.value, wanted.value, sound.truePeak.value),
         cue.origin.level, remedyForShortfall(sound));
  }
  if (const auto limit = target.limitOn != nullptr ? target.limitOn(sound.pcm) : std::nullopt) {
    warn(limit->problem, cue.origin.cue, limit->help);
  }
  return warnings;
}

}  // namespace uisfx::pipeline
