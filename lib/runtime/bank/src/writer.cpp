#include <uisfx/bank/bank.hpp>
#include <uisfx/core/version.hpp>

#include "excerpts.hpp"
#include "header.hpp"
#include "value_writer.hpp"

namespace uisfx::bank {
namespace {

StoredPack storedPackOf(const Bank& bank) {
  StoredPack pack{bank.info.name, {}, bank.info.mix};
  for (std::size_t at = 0; at < bank.takes.size(); ++at) {
    const engine::CueInfo& info = bank.info.cues[at];
    StoredCue cue{info.name, info.category, bank.takes[at], info.rules};
    const std::uint64_t seed = seedOf(cue.name);
    for (std::size_t take = 0; take < cue.takes.size(); ++take) {
      for (synth::Part& part : cue.takes[take].parts) {
        for (synth::Note& note : part.notes) note.seed = storedSeed(seed, take, note.seed);
      }
    }
    pack.cues.push_back(std::move(cue));
  }
  keepOnlyExcerpts(pack.cues);
  return pack;
}

void putSection(Bytes& out, Section section, const Bytes& content) {
  if (content.empty()) return;
  putVarint(out, static_cast<std::uint64_t>(section));
  putVarint(out, content.size());
  out += content;
}

Bytes sectionsFor(const StoredPack& pack) {
  ValueWriter writer;
  Bytes content;
  writer.put(content, pack);
  Bytes sections;
  putSection(sections, Section::Numbers, writer.numbers.bytes());
  putSection(sections, Section::Recordings, writer.recordings.bytes());
  putSection(sections, Section::Instruments, writer.instruments.bytes());
  putSection(sections, Section::Pack, content);
  return sections;
}

std::vector<std::uint8_t> withHeader(const Bytes& sections) {
  Bytes checked;
  putFixed(checked, kHeaderSize + sections.size(), 4);
  putFixed(checked, kFormatVersion, 2);
  putFixed(checked, kSynthRevision, 2);
  checked += sections;
  Bytes whole(kMagic);
  putFixed(whole,
           checksumOf({reinterpret_cast<const std::uint8_t*>(checked.data()), checked.size()}), 4);
  whole += checked;
  return {whole.begin(), whole.end()};
}

}  // namespace

Result<std::vector<std::uint8_t>> writeBank(const Bank& bank) {
  if (bank.takes.size() != bank.info.cues.size()) {
    return Failure{"a bank needs one list of takes for each cue"};
  }
  const Bytes sections = sectionsFor(storedPackOf(bank));
  if (sections.size() > UINT32_MAX - kHeaderSize) {
    return Failure{"the bank would be larger than the limit of 4 GB; use shorter recordings"};
  }
  std::vector<std::uint8_t> bytes = withHeader(sections);
  if (const Result<Bank> read = readBank(bytes); !read) return read.failure();
  return bytes;
}

}  // namespace uisfx::bank
