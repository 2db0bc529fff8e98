#include <uisfx/codec/decode.hpp>
#include <uisfx/core/error.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/document/units.hpp>
#include <uisfx/grow/grow.hpp>
#include <uisfx/json/writer.hpp>
#include <uisfx/recipe/starter.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "corrections.hpp"
#include "roles.hpp"
#include "rounding.hpp"

namespace uisfx::grow {
namespace {

using document::formatQuantity;
using document::Unit;

constexpr Seconds kLongestFile{60};
constexpr Seconds kLongestHeard{4};
constexpr int kMostCorrections = 6;

/// Keeps the part around the peak, which has a whole blow however many the file holds.
void keepLoudest(fit::Recording& recording) {
  std::vector<float>& samples = recording.samples;
  const auto peak = std::ranges::max_element(samples, {}, [](float x) { return std::abs(x); });
  samples.erase(samples.begin(),
                peak - std::min<std::ptrdiff_t>(peak - samples.begin(), fit::kRate / 2));
  samples.resize(std::min(samples.size(), toFrames(kLongestHeard, fit::kRate)));
}

Material listenTo(const std::filesystem::path& file, std::vector<std::string>& notes) {
  const std::string name = document::printable(json::validUtf8(file.filename().string()));
  fit::Recording recording = fit::prepare(codec::readRecording(file, kLongestFile).audio);
  if (recording.length() > kLongestHeard) {
    keepLoudest(recording);
    notes.push_back(name + " is long, so only the part around its peak was used");
  }
  if (recording.clipped) notes.push_back(name + " is clipped, which adds modes of its own");
  try {
    Material material = materialOf(recording);
    material.name = name;
    return material;
  } catch (const Error& error) {
    throw Error(fmt::format("cannot grow a pack from {}: {}", name, error.what()));
  }
}

std::string describe(const Material& material) {
  return fmt::format("{} {} ({}), {} {}", material.pitched ? "rings at" : "is noise around",
                     formatQuantity(rounded(material.pitch.value, 4), Unit::Frequency),
                     document::noteName(material.pitch.value),
                     material.held ? "held, taken as" : "for",
                     formatQuantity(rounded(material.decay).value, Unit::Time));
}

std::string useOf(const Material& material, std::span<const RoleInstrument> instruments) {
  std::vector<std::string_view> roles;
  for (const RoleInstrument& instrument : instruments) {
    if (instrument.material == &material) roles.push_back(instrument.name);
  }
  const std::string plays =
      roles.size() == instruments.size() ? "" : fmt::format(": {}", fmt::join(roles, ", "));
  return fmt::format("{} {}{}", material.name, describe(material), plays);
}

std::string rulesText(const Material& lead, const Tuning& tuning) {
  std::string rules;
  if (tuning.octaves.value != 0) {
    rules += fmt::format("  # Nearer to the recording's own octave.\n  - {{transpose: {}}}\n",
                         formatQuantity(tuning.octaves.value, Unit::Interval));
  }
  if (!lead.held && lead.bend.from.value == 0) {
    rules += "  # A struck object does not bend.\n";
    rules += "  - {when: {role: [tone, pulse, alarm]}, glide-scale: 0}\n";
  }
  std::string damping;
  const auto damp = [&](std::string_view selector, Seconds longest) {
    const double ring = rounded(longest / toneDecayOf(lead), 2);
    if (ring < 1) damping += fmt::format("  - {{{}, ring: {:g}}}\n", selector, ring);
  };
  damp("when: {level: normal, role: tone}", {0.7});
  damp("when: {level: [faint, light], role: tone}, unless: {tag: frequent}", {0.38});
  damp("when: {tag: frequent, role: tone}", {0.2});
  if (!damping.empty()) rules += "  # The more often a cue is heard, the sooner it ends.\n";
  rules += damping;
  return rules.empty() ? "" : "arrange:\n" + rules;
}

std::string packText(const std::string& name, std::span<const Material> materials,
                     const Tuning& tuning, std::span<const RoleInstrument> instruments) {
  std::string text =
      fmt::format("{}pack: {}\nabout: {}\n", recipe::kSchemaComment, document::yamlScalar(name),
                  document::yamlQuoted("Grown from " + leadOf(materials).name + "."));
  for (const Material& material : materials) text += "# " + useOf(material, instruments) + "\n";
  text += fmt::format("key: {}\ninstruments:\n", tuning.key);
  for (const RoleInstrument& instrument : instruments) {
    const std::string from = materials.size() > 1 ? " From " + instrument.material->name : "";
    text += fmt::format("  # {}{}\n  {}:\n{}", instrument.comment, from, instrument.name,
                        instrument.layers);
  }
  return text + rulesText(leadOf(materials), tuning);
}

recipe::Pack compiled(const Request& request, const std::string& text) {
  recipe::CompilerOptions options = request.compiler;
  options.replacements[request.recipe] = text;
  return recipe::Compiler(options).compile(request.recipe.string());
}

}  // namespace

GrownPack growPack(const Request& request) {
  if (request.recordings.empty() || request.recordings.size() > kMostRecordings) {
    throw Error(fmt::format("a pack grows from 1 to {} recordings, not {}", kMostRecordings,
                            request.recordings.size()));
  }
  GrownPack grown;
  std::vector<Material> materials;
  for (const std::filesystem::path& file : request.recordings) {
    materials.push_back(listenTo(file, grown.notes));
  }
  const Material& lead = leadOf(materials);
  if (!lead.pitched) {
    grown.notes.push_back(lead.name +
                          " has no clear pitch, so the melody is played on the peaks of its noise; "
                          "add a recording that rings for a clearer one");
  }
  const Tuning tuning = tuningFor(lead.pitch);
  const std::vector<RoleInstrument> instruments = instrumentsOf(materials, tuning);
  grown.key = tuning.key;
  for (const Material& material : materials) grown.uses.push_back(useOf(material, instruments));

  const std::string body = packText(request.recipe.stem().string(), materials, tuning, instruments);
  Corrections corrections;
  for (int round = 0;; ++round) {
    grown.text = body + corrections.text();
    const recipe::Pack pack = compiled(request, grown.text);
    const std::vector<analysis::Finding> findings = analysis::lint(std::span(&pack, 1)).findings;
    if (round < kMostCorrections && corrections.answer(findings)) continue;
    grown.cues = pack.cues.size();
    for (const analysis::Finding& finding : findings) {
      grown.findings.push_back(finding.diagnostic.message);
    }
    return grown;
  }
}

}  // namespace uisfx::grow
