#include "pack_job.hpp"

#include <uisfx/codec/sha256.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/platform/parallel.hpp>
#include <uisfx/recipe/bank.hpp>

#include "sound_warnings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace uisfx::pipeline {
namespace {

using codec::Format;
using exporting::Manifest;
using exporting::ManifestSound;

/// A bundle's takes beyond this are rendered a second time, when its file is written.
constexpr std::size_t kMostHeldBytes = 64 << 20;

std::string describeSettings(int revision, const synth::RenderSettings& settings) {
  return fmt::format(
      "--rate {} --bits {}{}{}", settings.sampleRate, settings.bits,
      settings.channels == 0 ? "" : fmt::format(" --channels {}", settings.channels),
      revision == kSynthRevision ? "" : fmt::format(" by synthesizer revision {}", revision));
}

/// An Android resource has `_` for `-`.
std::string asResource(std::string name) {
  std::ranges::replace(name, '-', '_');
  return name;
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
      writer_(folder, pack_.name, options, source.last.get()),
      report_{&pack_} {
  if (options.target->hasManifest) {
    planWithManifest();
  } else {
    planWithoutManifest();
  }
  if (!options.cues.empty()) findDropped();
  unrendered_ = pending().size();
}

bool PackJob::needsRendering(const recipe::Cue& cue) const {
  return isSelected(options_.cues, cue.name) &&
         (!writer_.isAsLastLeft() || source_.changedCues.contains(cue.name));
}

bool PackJob::keepSounds(const std::vector<ManifestSound>& sounds) {
  const std::optional<Manifest>& earlier = writer_.earlier().manifest();
  const bool reliable = writer_.earlier().isReliable();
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
  return writer_.keep(sounds.front().cue, paths);
}

void PackJob::planWithManifest() {
  const std::optional<Manifest>& earlier = writer_.earlier().manifest();
  const bool reliable = writer_.earlier().isReliable();
  std::map<std::string, std::vector<ManifestSound>> listed;
  if (earlier && (writer_.isAsLastLeft() || !options_.cues.empty())) {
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
                      writer_.keep(cue.name, soundPathsOf(pack_, cue, options_));
    if (kept || isSelected(options_.cues, cue.name)) slots_.push_back({&cue, !kept});
  }
}

void PackJob::findDropped() {
  const auto spelt = [&](const std::string& cue) {
    return options_.target->flat ? asResource(cue) : cue;
  };
  std::map<std::string, std::string> inRecipe;
  for (const recipe::Cue& cue : pack_.cues) inRecipe.emplace(spelt(cue.name), cue.name);
  std::set<std::string> seen;
  for (const Slot& slot : slots_) {
    seen.insert(spelt(slot.cue != nullptr ? slot.cue->name : slot.sounds.front().cue));
  }
  std::string cue;
  int take = 1;
  for (const std::string& name : writer_.earlier().listed()) {
    const auto known = inRecipe.find(spelt(name));
    // A sprite lists a cue's later takes after it.
    if (options_.target->bundles() && known == inRecipe.end() &&
        name == fmt::format("{}-{}", cue, take + 1)) {
      ++take;
      continue;
    }
    cue = known == inRecipe.end() ? name : known->second;
    take = 1;
    if (seen.insert(spelt(name)).second) report_.dropped.push_back(cue);
  }
}

std::vector<std::size_t> PackJob::pending() const {
  std::vector<std::size_t> slots;
  for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
    if (slots_[slot].toRender) slots.push_back(slot);
  }
  return slots;
}

bool PackJob::render(std::size_t index) {
  if (options_.target->holdsPlans) {
    checkLoudness(slots_[index]);
    return --unrendered_ == 0;
  }
  const int rate = options_.settings.sampleRate;
  renderAt(rate, slots_[index]);
  for (const Format format : options_.formats) {
    const int ownRate = codec::rateFor(format, rate);
    if (ownRate != rate) renderAt(ownRate, slots_[index]);
  }
  return --unrendered_ == 0;
}

/// Only synthesis can tell whether a cue reaches a loudness of its own.
void PackJob::checkLoudness(Slot& slot) const {
  if (!slot.cue->explicitLoudness) return;
  const synth::Sound first = synth::TakeRenderer({}).render(slot.cue->takes.front());
  slot.warnings = warningsAbout(pack_, *slot.cue, 0, first, *options_.target);
}

void PackJob::renderAt(int rate, Slot& slot) {
  synth::TakeRenderer renderer({rate, options_.settings.bits, options_.settings.channels});
  for (std::size_t take = 0; take < slot.cue->takes.size(); ++take) {
    synth::Sound sound = renderer.render(slot.cue->takes[take]);
    if (rate == options_.settings.sampleRate) describe(slot, sound);
    if (!options_.target->bundles()) {
      draftSound(slot.sounds[take], sound.pcm);
      continue;
    }
    slot.shapesByRate[rate].push_back({sound.pcm.frames(), sound.pcm.channels});
    if ((bundledBytes_ += sound.pcm.bytes.size()) <= kMostHeldBytes) {
      slot.heldByRate[rate].push_back(std::move(sound.pcm));
    }
  }
}

void PackJob::describe(Slot& slot, const synth::Sound& take) {
  const exporting::Target& target = *options_.target;
  if (target.soundsUnder && take.pcm.seconds() >= target.soundsUnder->value) {
    throw Error(fmt::format("cue '{}' of {} lasts {:.1f} s, but the {} target needs under {} s",
                            slot.cue->name, pack_.name, take.pcm.seconds(), target.name,
                            target.soundsUnder->value));
  }
  for (document::Diagnostic& warning :
       warningsAbout(pack_, *slot.cue, slot.sounds.size(), take, target)) {
    // Once a cue is enough, for the first take that has the fault.
    if (std::ranges::count(slot.warnings, warning.help, &document::Diagnostic::help) == 0) {
      slot.warnings.push_back(std::move(warning));
    }
  }
  slot.sounds.push_back({.cue = slot.cue->name,
                         .take = static_cast<int>(slot.sounds.size()) + 1,
                         .loop = slot.cue->isLoop(),
                         .channels = take.pcm.channels,
                         .frames = take.pcm.frames(),
                         .loudness = take.loudness,
                         .truePeak = take.truePeak,
                         .pcmSha256 = target.hasManifest ? codec::pcmSha256(take.pcm) : ""});
}

void PackJob::draftSound(ManifestSound& sound, const Pcm& pcm) {
  for (const Format format : options_.formats) {
    if (codec::rateFor(format, options_.settings.sampleRate) != pcm.sampleRate) continue;
    const std::string bytes = codec::encode(pcm, format, {sound.loop, options_.quality});
    const std::string path =
        options_.target->soundPath({pack_.name, sound.cue, sound.take}, format);
    writer_.draft({.path = path,
                   .cue = sound.cue,
                   .pcmSha256 = codec::isLossless(format) ? sound.pcmSha256 : ""},
                  bytes);
    sound.files[format] = {path.substr(path.find('/') + 1), bytes.size()};
  }
}

void PackJob::forEachTake(const Slot& slot, int rate, const exporting::OnTake& onTake) const {
  const auto held = slot.heldByRate.find(rate);
  if (held != slot.heldByRate.end() && held->second.size() == slot.cue->takes.size()) {
    for (const Pcm& pcm : held->second) onTake(pcm);
    return;
  }
  synth::TakeRenderer renderer({rate, options_.settings.bits, options_.settings.channels});
  for (const synth::Plan& take : slot.cue->takes) onTake(renderer.render(take).pcm);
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

void PackJob::draftTargetFiles(int jobs) {
  const exporting::Target& target = *options_.target;
  if (target.bundles() && report_.duration > exporting::kLongestBundle) {
    throw Error(fmt::format(
        "{} has {:.0f} s of sound, but the {} target puts at most {} s into "
        "one file; choose cues with --cue",
        pack_.name, report_.duration.value, target.name, exporting::kLongestBundle.value));
  }
  exporting::PackContent content = contentOf(pack_, options_);
  for (Slot& slot : slots_) {
    exporting::CueContent& cue = content.cues.emplace_back(contentOf(*slot.cue));
    cue.shapesByRate = std::move(slot.shapesByRate);
    cue.forEachTake = [this, &slot](int rate, const exporting::OnTake& onTake) {
      forEachTake(slot, rate, onTake);
    };
  }
  if (target.holdsPlans) {
    content.bank = recipe::bankOf(
        pack_, [&](const recipe::Cue& cue) { return isSelected(options_.cues, cue.name); });
  }
  const std::vector<exporting::PlannedFile> files = target.packFiles(content);
  const auto index =
      std::ranges::find(files, target.indexPath(pack_.name), &exporting::PlannedFile::path);
  // An encoder holds its whole sprite, so large ones take turns.
  parallelFor(files.size(), bundledBytes_ > kMostHeldBytes ? 1 : jobs, [&](std::size_t at) {
    if (&files[at] != &*index) writer_.draft(files[at]);
  });
  writer_.draft(*index);
}

void PackJob::draftPackFiles(int jobs) {
  for (Slot& slot : slots_) {
    if (!slot.toRender) continue;
    report_.cues.push_back(slot.cue->name);
    report_.sounds += slot.cue->takes.size();
    for (const ManifestSound& sound : slot.sounds) {
      report_.duration.value += static_cast<double>(sound.frames) / options_.settings.sampleRate;
    }
    std::ranges::move(slot.warnings, std::back_inserter(report_.warnings));
  }
  if (options_.target->hasManifest) {
    writer_.draft({options_.target->indexPath(pack_.name)},
                  sealedManifest(formatManifest(takeManifest())));
  } else {
    draftTargetFiles(jobs);
  }
  slots_.clear();
}

PackReport PackJob::compare() {
  report_.outdated = writer_.outdated(pack_);
  report_.files = writer_.counts();
  return std::move(report_);
}

PackReport PackJob::commit() {
  report_.files = writer_.commit();
  report_.record = writer_.record();
  return std::move(report_);
}

}  // namespace uisfx::pipeline
