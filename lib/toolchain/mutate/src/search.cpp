#include <uisfx/core/random.hpp>
#include <uisfx/document/diagnostics.hpp>
#include <uisfx/mutate/mutate.hpp>
#include <uisfx/platform/parallel.hpp>

#include "judge.hpp"
#include "knobs.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

namespace uisfx::mutate {
namespace {

constexpr std::size_t kBatch = 10;
constexpr std::size_t kMostBatches = 24;
constexpr std::size_t kFewestBatches = 3;
/// After this many, variations that are only just apart will do.
constexpr std::size_t kChoosyBatches = 4;
constexpr double kWellApart = 2;
constexpr double kApart = 1;
/// A knob that does less than this in its trial would only clutter an edit.
constexpr double kAudible = 0.4;
constexpr double kGentlestTrial = 0.5;

/// A knob, and the way to turn it.
struct Move {
  std::size_t knob;
  double sign;
};

/// Fewer for a long cue or a large pack, whose every candidate costs more.
std::size_t batchesFor(const Subject& subject) {
  double cost = static_cast<double>(subject.pack.cues.size()) / 200;
  for (const synth::Plan& take : subject.cue().takes) {
    cost += synth::durationOf(take).value / 5 + synth::workOf(take) / 2000;
  }
  const auto affordable = static_cast<std::size_t>(kMostBatches / std::max(cost, 1.0));
  return std::max(affordable, kFewestBatches);
}

bool isAboutLength(Direction direction) {
  return direction == Direction::Shorter || direction == Direction::Longer;
}

/// A higher pitch is brighter and a shorter ring is harder, but that is not what a designer means.
bool isMeantBy(Direction direction, const Knob& knob) {
  if (direction == Direction::Softer || direction == Direction::Harder) return knob.shapesOnsets;
  return knob.aspect == (isAboutLength(direction) ? Aspect::Timing : Aspect::Timbre);
}

class Search {
 public:
  Search(const Subject& subject, const Options& options)
      : subject_(subject),
        options_(options),
        scale_(scaleOf(subject.pack)),
        editor_(subject),
        original_(hear({.text = subject.text(), .cue = subject.cue()})),
        linter_(subject, options.jobs) {}

  Offer run() && {
    if (original_.variation.traits.length.value == 0) {
      throw Error(document::quote(subject_.cue().name) + " is silent, so there is nothing to vary");
    }
    tryKnobs();
    const std::size_t batches = leading_.empty() ? 0 : batchesFor(subject_);
    std::vector<Heard> waiting;
    std::size_t batch = 0;
    for (; batch < batches && chosen_.size() < kVariations; ++batch) {
      std::ranges::move(candidates(batch), std::back_inserter(waiting));
      choose(waiting, kWellApart);
      if (batch + 1 >= std::min(kChoosyBatches, batches)) choose(waiting, kApart);
      if (options_.found) options_.found(chosen_.size());
    }
    Offer offer{subject_.pack,  scale_.describe(),    std::move(original_.variation), {},
                batch * kBatch, linter_.brokenRules()};
    for (Heard& each : chosen_) offer.variations.push_back(std::move(each.variation));
    return offer;
  }

 private:
  /// What a knob does depends on the sound, so each is turned both ways and measured.
  void tryKnobs() {
    const Traits& traits = original_.variation.traits;
    knobs_ = cueKnobs(subject_, scale_, traits, options_);
    std::ranges::move(instrumentKnobs(subject_, editor_, traits), std::back_inserter(knobs_));
    std::erase_if(knobs_, [&](const Knob& knob) { return options_.locked.contains(knob.aspect); });

    const auto moveOf = [](std::size_t trial) { return Move{trial / 2, trial % 2 ? 1.0 : -1.0}; };
    std::vector<std::optional<double>> progress(2 * knobs_.size());
    parallelFor(progress.size(), options_.jobs, [&](std::size_t trial) {
      const Move move = moveOf(trial);
      Edit edit;
      knobs_[move.knob].turn(edit, move.sign * std::max(options_.amount, kGentlestTrial));
      const std::optional<Heard> heard = tryEdit(subject_, editor_, edit);
      if (!heard || stepsBetween(original_, *heard) < kAudible) return;
      // No one takes a brighter sound for a softer one, unless it also starts more gently.
      if (options_.toward == Direction::Softer && !knobs_[move.knob].shapesOnsets &&
          stepsToward(Direction::Brighter, original_, *heard) > 1) {
        return;
      }
      progress[trial] = options_.toward ? stepsToward(*options_.toward, original_, *heard) : 1;
    });
    for (std::size_t trial = 0; trial < progress.size(); ++trial) {
      if (progress[trial] > -kAudible) harmless_.push_back(moveOf(trial));
      if (progress[trial] >= kAudible) leading_.push_back(moveOf(trial));
    }
    std::ranges::copy_if(leading_, std::back_inserter(meant_), [&](const Move& move) {
      return !options_.toward || isMeantBy(*options_.toward, knobs_[move.knob]);
    });
  }

  /// An aspect first, since timbre has far more knobs than the others.
  Move pick(const std::vector<Move>& moves, Random& random) const {
    std::map<Aspect, std::vector<Move>> byAspect;
    for (const Move& move : moves) byAspect[knobs_[move.knob].aspect].push_back(move);
    const auto skipped = static_cast<std::ptrdiff_t>(random.below(byAspect.size()));
    const std::vector<Move>& group = std::next(byAspect.begin(), skipped)->second;
    return group[random.below(group.size())];
  }

  /// Up to three knobs. Once those have not been enough, up to four, of any kind, and gentler too.
  Edit editNumber(std::size_t number) const {
    Random random(deriveSeed(deriveSeed(seedOf(subject_.cue().name), options_.seed), number));
    const bool late = number >= kChoosyBatches * kBatch;
    const std::size_t count = 1 + random.below(late ? 4 : 3);
    const std::vector<Move>& leaders = late || meant_.empty() ? leading_ : meant_;
    std::map<std::size_t, double> turns;
    for (std::size_t at = 0; at < count; ++at) {
      const bool leads = at == 0 || random.below(3) == 0;
      const Move move = pick(leads ? leaders : harmless_, random);
      turns.emplace(move.knob, move.sign * options_.amount * random.between(late ? 0.1 : 0.35, 1));
    }
    Edit edit;
    for (const auto& [knob, turn] : turns) knobs_[knob].turn(edit, turn);
    return edit;
  }

  bool goesTheRightWay(const Heard& heard) const {
    if (!options_.toward) return true;
    const Direction toward = *options_.toward;
    if (stepsToward(toward, original_, heard) < 1) return false;
    if (!isAboutLength(toward) || subject_.cue().isLoop()) return true;
    // A faint tail could take the file's length the other way.
    const double gained =
        heard.variation.sound.pcm.seconds() - original_.variation.sound.pcm.seconds();
    return toward == Direction::Longer ? gained > 0 : gained < 0;
  }

  std::vector<Heard> candidates(std::size_t batch) const {
    std::vector<std::optional<Heard>> tried(kBatch);
    parallelFor(kBatch, options_.jobs, [&](std::size_t at) {
      tried[at] = tryEdit(subject_, editor_, editNumber(batch * kBatch + at));
    });
    std::vector<Heard> fit;
    for (std::optional<Heard>& each : tried) {
      if (each && goesTheRightWay(*each) &&
          keepsMelody(scale_, subject_.cue().takes.front(), each->variation.cue.takes.front())) {
        fit.push_back(*std::move(each));
      }
    }
    return fit;
  }

  /// Takes those that are `apart` from the original and the chosen. Lint costs most, so it is last.
  void choose(std::vector<Heard>& waiting, double apart) {
    std::vector<Heard> tooNear;
    for (Heard& each : waiting) {
      if (chosen_.size() == kVariations) break;
      double nearest = stepsBetween(original_, each);
      for (const Heard& other : chosen_) nearest = std::min(nearest, stepsBetween(other, each));
      if (nearest < kApart) continue;
      if (nearest < apart) {
        tooNear.push_back(std::move(each));
      } else if (linter_.passes(each)) {
        chosen_.push_back(std::move(each));
      }
    }
    waiting = std::move(tooNear);
  }

  const Subject& subject_;
  const Options& options_;
  Scale scale_;
  Editor editor_;
  Heard original_;
  Linter linter_;
  std::vector<Knob> knobs_;
  std::vector<Move> leading_;   ///< They go the way that was asked for.
  std::vector<Move> meant_;     ///< Those of them that a designer would reach for.
  std::vector<Move> harmless_;  ///< They can be heard, and do not go against it.
  std::vector<Heard> chosen_;
};

}  // namespace

Offer offerVariations(const recipe::CompilerOptions& compiler, const std::string& pack,
                      const std::string& cue, const Options& options) {
  if (!(options.amount > 0 && options.amount <= 1)) {
    throw Error("the amount must be above 0, and at most 100%");
  }
  if (options.locked == std::set{Aspect::Pitch, Aspect::Timing, Aspect::Timbre}) {
    throw Error("with pitch, timing and timbre all locked, there is nothing to vary");
  }
  const Subject subject(compiler, pack, cue);
  return Search(subject, options).run();
}

}  // namespace uisfx::mutate
