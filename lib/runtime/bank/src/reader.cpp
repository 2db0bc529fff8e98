#include <uisfx/bank/bank.hpp>
#include <uisfx/core/names.hpp>

#include <utility>

#include "header.hpp"
#include "recording.hpp"
#include "value_reader.hpp"

namespace uisfx::bank {
namespace {

class BankReader {
 public:
  Result<Bank> run(ByteSpan sections) {
    in_.rest = sections;
    for (std::uint64_t last = 0; !in_.rest.empty();) {
      const std::uint64_t section = in_.varint();
      if (section <= std::exchange(last, section)) in_.invalid("section", "is out of order");
      const ByteSpan content = in_.take(in_.varint());
      const ByteSpan later = std::exchange(in_.rest, content);
      readSection(section);
      if (!in_.rest.empty()) in_.invalid("section", "has bytes to spare");
      if (!in_.failed()) in_.rest = later;
    }
    if (pack_.cues.empty()) in_.invalid("cues", "is missing");
    Bank bank{{std::move(pack_.name), {}, std::move(pack_.mix)}};
    for (StoredCue& cue : pack_.cues) {
      if (!in_.failed()) addCue(bank, cue);
    }
    if (in_.failed()) return Failure{in_.problem()};
    return bank;
  }

 private:
  void readSection(std::uint64_t section) {
    const auto is = [&](Section known) { return section == static_cast<std::uint64_t>(known); };
    if (is(Section::Numbers)) {
      in_.numbers = in_.take(in_.rest.size() / sizeof(double) * sizeof(double));
    } else if (is(Section::Recordings)) {
      while (!in_.rest.empty()) {
        in_.recordings.push_back(std::make_shared<const Audio>(readRecording(in_)));
      }
    } else if (is(Section::Instruments)) {
      readInstruments();
    } else if (is(Section::Pack)) {
      in_.read(pack_, {"pack"});
    } else if (section % 2 == 1) {
      in_.rest = {};
    } else {
      in_.unknown("section", "has an unknown kind");
    }
  }

  void readInstruments() {
    // Each is played by a note or more, so together they weigh no more than the notes' steps.
    for (std::size_t weight = 0; !in_.rest.empty();) {
      synth::Instrument instrument;
      in_.read(instrument, {"instrument"});
      weight += synth::weightOf(instrument);
      if (weight > synth::kMostPackSteps) in_.outOfRange("instruments");
      in_.instruments.emplace_back(std::move(instrument));
    }
  }

  void addCue(Bank& bank, StoredCue& cue) {
    if (!names_.try_emplace(cue.name).second) in_.invalid(cue.name, "is listed twice");
    const bool loop = cue.takes.front().loop.has_value();
    double work = 0;
    for (std::size_t take = 0; take < cue.takes.size(); ++take) {
      synth::Plan& plan = cue.takes[take];
      // Counted first, since measuring a plan takes a step for each layer of each note.
      if (!fitsCounts(plan)) return in_.invalid(cue.name, "takes the pack past its limit of notes");
      if (plan.loop.has_value() != loop) in_.invalid(cue.name, "loops in only some takes");
      if (!(synth::durationOf(plan) <= synth::kLongestSound)) {
        in_.invalid(cue.name, "sounds for longer than the limit");
      }
      work += synth::workOf(plan);
      if (!(work <= synth::kMostWork)) in_.invalid(cue.name, "takes more work than the limit");
      const std::uint64_t seed = seedOf(cue.name);
      for (synth::Part& part : plan.parts) {
        for (synth::Note& note : part.notes) note.seed = noteSeed(seed, take, note.seed);
      }
    }
    bank.info.cues.push_back({std::move(cue.name), std::move(cue.category), loop, cue.rules});
    bank.takes.push_back(std::move(cue.takes));
  }

  bool fitsCounts(const synth::Plan& plan) {
    std::uint64_t notes = 0;
    for (const synth::Part& part : plan.parts) {
      notes += part.notes.size();
      steps_ += std::uint64_t{part.notes.size()} * synth::weightOf(*part.instrument);
    }
    notes_ += notes + plan.effects.size();
    return notes <= synth::kMostCueNotes && notes_ <= synth::kMostPackNotes &&
           steps_ <= synth::kMostPackSteps;
  }

  ValueReader in_;
  StoredPack pack_;
  NameNumbers names_;
  std::uint64_t notes_ = 0;
  std::uint64_t steps_ = 0;
};

}  // namespace

Result<Bank> readBank(std::span<const std::uint8_t> bytes) {
  const Result<ByteSpan> sections = sectionsOf(bytes);
  if (!sections) return sections.failure();
  return BankReader().run(*sections);
}

}  // namespace uisfx::bank
