#include "targets.hpp"

#include <fmt/format.h>

namespace uisfx::exporting {
namespace {

constexpr std::size_t kSamplesALine = 16;

std::string cPrefix(std::string_view pack) { return "uisfx_" + snakeCase(pack); }

std::string cHeaderPath(std::string_view pack) { return cPrefix(pack) + ".h"; }

std::optional<std::string> cueInC(std::string_view line, std::string_view /*pack*/) {
  return firstQuoted(line, "  {\"");
}

std::string cConstant(const PackContent& pack, std::string_view name) {
  return upperSnakeCase(fmt::format("{}_{}", cPrefix(pack.name), name));
}

std::string cArray(const SoundName& sound) { return flatName(sound) + "_pcm"; }

void checkCNames(std::span<const PackContent> packs) {
  NameClaims names("c");
  for (const PackContent& pack : packs) {
    for (const char* own : {"header_included", "sample_rate", "bits_per_sample", "cue_count"}) {
      names.claim(cConstant(pack, own), "a constant of " + pack.name);
    }
    for (const CueContent& cue : pack.cues) {
      names.claim(cConstant(pack, cue.name), SoundName{pack.name, cue.name});
      for (int take = 1; take <= cue.takes; ++take) {
        const SoundName sound{pack.name, cue.name, take};
        names.claim(cArray(sound), sound);
      }
    }
  }
}

void writeSamples(const Pcm& pcm, const Sink& sink) {
  constexpr std::size_t kPieceBytes = 1 << 16;
  std::string text;
  for (std::size_t at = 0; at < pcm.samples(); ++at) {
    if (at % kSamplesALine == 0) text += "\n  ";
    const fmt::format_int digits(pcm.sample(at));
    text.append(digits.data(), digits.size()) += ',';
    if (text.size() < kPieceBytes) continue;
    sink(text);
    text.clear();
  }
  sink(text);
}

void writeCHeader(const PackContent& pack, const Sink& sink) {
  const std::string prefix = cPrefix(pack.name);
  const std::string upper = upperSnakeCase(prefix);
  std::string constants;
  std::string takes;
  std::string cues;
  std::size_t takesSoFar = 0;
  for (const CueContent& cue : pack.cues) {
    constants += fmt::format("{}  {},\n", commentLine("  ", cue.about), cConstant(pack, cue.name));
    cues += fmt::format("  {{\"{}\", {:d}, {}, {}_takes + {}}},\n", cue.name, cue.loop, cue.takes,
                        prefix, takesSoFar);
    takesSoFar += cue.takes;
  }

  sink(fmt::format(
      R"(/* {notice} */
{about}#ifndef {upper}_HEADER_INCLUDED
#define {upper}_HEADER_INCLUDED

#include <stdint.h>

#define {upper}_SAMPLE_RATE {rate}
#define {upper}_BITS_PER_SAMPLE {bits}

typedef enum {{
{constants}  {upper}_CUE_COUNT
}} {prefix}_cue;

typedef struct {{
  const {sample} *samples; /* Interleaved. */
  uint32_t frames;
  uint8_t channels;
}} {prefix}_take;

typedef struct {{
  const char *name;
  uint8_t is_loop;
  uint8_t take_count;
  const {prefix}_take *takes;
}} {prefix}_sound;
)",
      fmt::arg("notice", kGeneratedNotice), fmt::arg("about", commentLine("", pack.about)),
      fmt::arg("upper", upper), fmt::arg("prefix", prefix), fmt::arg("rate", pack.sampleRate),
      fmt::arg("bits", pack.bits), fmt::arg("constants", constants),
      fmt::arg("sample", pack.bits == 16 ? "int16_t" : "int32_t")));
  for (const CueContent& cue : pack.cues) {
    int take = 0;
    cue.forEachTake(pack.sampleRate, [&](const Pcm& pcm) {
      const std::string array = cArray({pack.name, cue.name, ++take});
      sink(fmt::format("\nstatic const int{}_t {}[] = {{", pack.bits == 16 ? 16 : 32, array));
      writeSamples(pcm, sink);
      sink("\n};\n");
      takes += fmt::format("  {{{}, {}, {}}},\n", array, pcm.frames(), pcm.channels);
    });
  }
  sink(fmt::format(R"(
static const {prefix}_take {prefix}_takes[] = {{
{takes}}};

/* Indexed by {prefix}_cue. */
static const {prefix}_sound {prefix}_sounds[] = {{
{cues}}};

#endif
)",
                   fmt::arg("prefix", prefix), fmt::arg("takes", takes), fmt::arg("cues", cues)));
}

}  // namespace

Target cTarget() {
  return {
      .name = "c",
      .indexPath = cHeaderPath,
      .listedOn = cueInC,
      .checkNames = checkCNames,
      .packFiles = [](const PackContent& pack) -> std::vector<PlannedFile> {
        return {{cHeaderPath(pack.name), [&pack](const Sink& sink) { writeCHeader(pack, sink); }}};
      }};
}

}  // namespace uisfx::exporting
