#include "pack_job.hpp"

#include <uisfx/core/parallel.hpp>
#include <uisfx/export/sha256.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/synth/meters.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace uisfx::pipeline {
namespace {

using exporting::Format;
using exporting::Manifest;
using exporting::ManifestSound;

constexpr double kLoudnessSlack = 0.1;

std::string describeSettings(int revision, const synth::RenderSettings& settings) {
  return fmt::format(
      "--rate {} --bits {}{}{}", settings.sampleRate, settings.bits,
      settings.channels == 0 ? "" : fmt::format(" --channels {}", settings.channels),
      revision == kSynthRevision ? "" : fmt::format(" by synthesizer revision {}", revision));
}

std::optional<recipe::Diagnostic> warningFor(const recipe::Pack& pack, const recipe::Cue& cue,
                                             const synth::Sound& sound) {
  const std::string subject = fmt::format("cue '{}' of {}", cue.name, pack.name);
  if (sound.loudness.value <= synth::kSilence) {
    return recipe::Diagnostic{
        recipe::Severity::Warning,
        fmt::format("{} is silent at {} Hz", subject, sound.pcm.sampleRate), cue.origin.cue,
        "check its gains, and that its pitches are below half the sample rate"};
  }
  const synth::Mastering& wanted = cue.takes.front().mastering;
  if (cue.explicitLoudness && (wanted.loudness - sound.loudness).value > kLoudnessSlack) {
    return recipe::Diagnostic{
        recipe::Severity::Warning,
        fmt::format("{} reaches {:.1f} LUFS, not {:g} LUFS, because its peak is at {:.1f} dBTP",
                    subject, sound.loudness.value, wanted.loudness.value, sound.truePeak.value),
        cue.origin.level, "ask for less, or make the sound longer or its attack softer"};
  }
  return std::nullopt;
}

bool hasFormats(const ManifestSound& sound, const std::vector<Format>& formats) {
  return sound.files.size() == formats.size() &&
         std::all_of(formats.begin(), formats.end(),
                     [&](Format format) { return sound.files.contains(format); });
}

}  // namespace

exporting::PackContent contentOf(const recipe::Pack& pack, const ExportOptions& options) {
  return {pack.name,       pack.about,     options.settings.sampleRate, options.settings.bits,
          options.formats, options.quality};
}

exporting::CueContent contentOf(const recipe::Cue& cue) {
  return {cue.name, cue.about, cue.isLoop(), static_cast<int>(cue.takes.size())};
}

std::vector<std::string> soundPathsOf(const recipe::Pack& pack, const recipe::Cue& cue,
                                      const ExportOptions& options) {
  std::vector<std::string> paths;
  for (int take = 1; take <= std::ssize(cue.takes) && !options.target->bundles(); ++take) {
    for (const Format format : options.formats) {
      paths.push_back(options.target->soundPath({pack.name, cue.name, take}, format));
    }
  }
  return paths;
}

PackJob::PackJob(const PackToExport& source, const ExportOptions& options, OutputFolder& folder)
    : source_(source),
      pack_(*source.pack),
      options_(options),
      writer_(folder, pack_.name, options),
      report_{&pack_} {
  if (options.target->hasManifest) {
    planWithManifest();
  } else {
    planWithoutManifest();
  }
  undelivered_ = pending().size();
}

bool PackJob::needsRendering(const recipe::Cue& cue) const {
  return isSelected(options_.cues, cue.name) &&
         (!source_.changedCues || source_.changedCues->contains(cue.name));
}

bool PackJob::keepSounds(const std::vector<ManifestSound>& sounds) {
  const auto& [earlier, reliable] = writer_.earlier();
  if (!earlier || !reliable || sounds.empty()) return false;
  const bool selected = isSelected(options_.cues, sounds.front().cue);
  const std::string before =
      describeSettings(earlier->synth, {earlier->sampleRate, earlier->bits, earlier->channels});
  const std::string now = describeSettings(kSynthRevision, options_.settings);
  if (selected && (before != now || !hasFormats(sounds.front(), options_.formats))) return false;
  if (before != now) {
    throw Error(
        fmt::format("cannot merge sounds made with {} into {}, which was made with {}; "
                    "render the whole pack, without --cue, or into another folder",
                    now, (options_.folder / pack_.name).string(), before));
  }
  std::vector<std::string> paths;
  for (const ManifestSound& sound : sounds) {
    for (const auto& [format, file] : sound.files) paths.push_back(pack_.name + "/" + file.path);
  }
  return writer_.keep(paths);
}

void PackJob::planWithManifest() {
  const auto& [earlier, reliable] = writer_.earlier();
  std::map<std::string, std::vector<ManifestSound>> listed;
  if (earlier && (source_.changedCues || !options_.cues.empty())) {
    for (const ManifestSound& sound : earlier->sounds) listed[sound.cue].push_back(sound);
  }
  std::size_t repairs = 0;
  for (const recipe::Cue& cue : pack_.cues) {
    auto node = listed.extract(cue.name);
    const bool selected = isSelected(options_.cues, cue.name);
    if (node && !needsRendering(cue) && keepSounds(node.mapped())) {
      slots_.push_back({&cue, false, std::move(node.mapped())});
    } else if (selected || node || (!earlier && !reliable)) {
      slots_.push_back({&cue, true});
      repairs += !selected;
    }
  }
  for (auto& [cue, sounds] : listed) {
    if (!isSelected(options_.cues, cue) && keepSounds(sounds)) {
      slots_.push_back({nullptr, false, std::move(sounds)});
    }
  }
  if (repairs > 0) {
    report_.notes.push_back(fmt::format("{} was incomplete, so cues beyond --cue were rendered too",
                                        (options_.folder / pack_.name).string()));
  }
}

void PackJob::planWithoutManifest() {
  const exporting::Target& target = *options_.target;
  for (const recipe::Cue& cue : pack_.cues) {
    const bool kept = !target.bundles() && !needsRendering(cue) &&
                      writer_.keep(soundPathsOf(pack_, cue, options_));
    if (kept || isSelected(options_.cues, cue.name)) slots_.push_back({&cue, !kept});
  }
}

std::vector<std::size_t> PackJob::pending() const {
  std::vector<std::size_t> slots;
  for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
    if (slots_[slot].toRender) slots.push_back(slot);
  }
  return slots;
}

bool PackJob::deliver(std::size_t index, std::vector<synth::Sound> takes) {
  Slot& slot = slots_[index];
  slot.warning = warningFor(pack_, *slot.cue, takes.front());
  for (synth::Sound& take : takes) {
    slot.sounds.push_back({.cue = slot.cue->name,
                           .take = static_cast<int>(slot.sounds.size()) + 1,
                           .loop = slot.cue->isLoop(),
                           .channels = take.pcm.channels,
                           .frames = take.pcm.frames(),
                           .loudness = take.loudness,
                           .truePeak = take.truePeak,
                           .pcmSha256 = exporting::pcmSha256(take.pcm)});
    slot.pcmByRate[take.pcm.sampleRate].push_back(std::move(take.pcm));
  }
  for (const Format format : options_.formats) {
    synth::RenderSettings settings = options_.settings;
    settings.sampleRate = exporting::rateFor(format, settings.sampleRate);
    if (slot.pcmByRate.contains(settings.sampleRate)) continue;
    for (synth::Sound& take : synth::renderTakes(slot.cue->takes, settings)) {
      slot.pcmByRate[settings.sampleRate].push_back(std::move(take.pcm));
    }
  }
  if (!options_.target->bundles()) writeSounds(slot);
  return --undelivered_ == 0;
}

void PackJob::writeSounds(Slot& slot) {
  for (ManifestSound& sound : slot.sounds) {
    for (const Format format : options_.formats) {
      const int rate = exporting::rateFor(format, options_.settings.sampleRate);
      const std::string bytes = exporting::encode(slot.pcmByRate.at(rate).at(sound.take - 1),
                                                  format, {sound.loop, options_.quality});
      const std::string path =
          options_.target->soundPath({pack_.name, sound.cue, sound.take}, format);
      writer_.write({.path = path,
                     .cue = sound.cue,
                     .pcmSha256 = exporting::isLossless(format) ? sound.pcmSha256 : ""},
                    bytes);
      sound.files[format] = {path.substr(path.find('/') + 1), bytes.size()};
    }
  }
  slot.pcmByRate.clear();
}

Manifest PackJob::takeManifest() {
  Manifest manifest{.pack = pack_.name,
                    .about = pack_.about,
                    .sampleRate = options_.settings.sampleRate,
                    .bits = options_.settings.bits,
                    .channels = options_.settings.channels,
                    .mix = pack_.mix};
  for (Slot& slot : slots_) {
    for (ManifestSound& sound : slot.sounds) {
      if (slot.toRender || isSelected(options_.cues, sound.cue)) {
        sound.category = slot.cue->category;
        sound.about = slot.cue->about;
        sound.rules = slot.cue->rules;
      }
      manifest.sounds.push_back(std::move(sound));
    }
  }
  return manifest;
}

/// Returns the index, which is left for the writer to write last.
std::string PackJob::writePackFiles(int jobs) {
  exporting::PackContent content = contentOf(pack_, options_);
  for (Slot& slot : slots_) {
    content.cues.emplace_back(contentOf(*slot.cue)).pcmByRate = std::move(slot.pcmByRate);
  }
  const std::vector<exporting::PlannedFile> files = options_.target->packFiles(content);
  std::string index;
  for (const exporting::PlannedFile& file : files) {
    if (!file.isIndex) continue;
    writer_.setIndex(file.path);
    index = file.make();
  }
  parallelFor(files.size(), jobs, [&](std::size_t at) {
    if (!files[at].isIndex) writer_.write({files[at].path}, files[at].make());
  });
  return index;
}

PackReport PackJob::finish(int jobs) {
  for (Slot& slot : slots_) {
    if (!slot.toRender) continue;
    report_.cues.push_back(slot.cue->name);
    report_.sounds += slot.sounds.size();
    for (const ManifestSound& sound : slot.sounds) {
      report_.duration.value += static_cast<double>(sound.frames) / options_.settings.sampleRate;
    }
    if (slot.warning) report_.warnings.push_back(std::move(*slot.warning));
  }
  const std::string index =
      options_.target->hasManifest ? formatManifest(takeManifest()) : writePackFiles(jobs);
  report_.files = writer_.finish(index);
  return std::move(report_);
}

}  // namespace uisfx::pipeline
