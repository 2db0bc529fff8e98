#include "instrument_definitions.hpp"

#include <uisfx/document/reading.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/synth/limits.hpp>

#include <algorithm>
#include <string>
#include <utility>

#include "instrument_changes.hpp"
#include "sound_tables.hpp"
#include "specs.hpp"

namespace uisfx::recipe {
namespace {

/// One line of `like` can stand for thousands of values.
constexpr std::size_t kMostFoldedWeight = 200'000;
constexpr std::size_t kDeepestInstrumentLike = 32;

/// As one file has them. The node of one with an error is null.
using WrittenInstruments = std::map<std::string, Located<synth::Instrument>>;

/// Adds one file's instruments to those that it inherits.
class InstrumentResolver {
 public:
  InstrumentResolver(InstrumentDefinitions& all, WrittenInstruments& written,
                     Diagnostics& diagnostics)
      : all_(all), written_(written), diagnostics_(diagnostics) {}

  bool run(const Node& map) {
    bool good = true;
    for (const Entry& entry : map.entries) {
      InstrumentDefinition& made = resolve(entry.key->text);
      made.key = entry.key;
      good &= made.node != nullptr;
    }
    for (auto& [name, made] : own_) all_.byName[name] = std::move(made);
    return good;
  }

 private:
  InstrumentDefinition& resolve(std::string_view name) {
    if (const auto done = own_.find(name); done != own_.end()) return done->second;
    auto& [instrument, node] = written_[std::string(name)];
    InstrumentDefinition made{nullptr, node, std::move(instrument)};
    if (node != nullptr && node->find("like") != nullptr) {
      chain_.push_back(name);
      made.node = fold(*node, made.instrument);
      chain_.pop_back();
    }
    return own_[name] = std::move(made);
  }

  const Node* fold(const Node& own, synth::Instrument& instrument) {
    const Node& like = *own.find("like");
    const InstrumentDefinition* model = diagnostics_.full() ? nullptr : findModel(like);
    if (model == nullptr || model->node == nullptr || all_.foldedWeight > kMostFoldedWeight)
      return nullptr;
    all_.foldedWeight += synth::weightOf(model->instrument);
    if (all_.foldedWeight > kMostFoldedWeight) {
      diagnostics_.error(like.where(),
                         "the pack's instruments take more through `like` than the limit of " +
                             withCommas(kMostFoldedWeight) + " modes, filters and the like");
      return nullptr;
    }
    const auto& folded = all_.folded.emplace_back(foldInstrument(*model->node, own, diagnostics_));
    return folded && instrumentType().read(diagnostics_, *folded, instrument) ? folded.get()
                                                                              : nullptr;
  }

  const InstrumentDefinition* findModel(const Node& like) {
    if (like.text == chain_.back() || !written_.contains(std::string(like.text)))
      return findInherited(like);
    if (const auto first = std::ranges::find(chain_, like.text); first != chain_.end()) {
      std::string circle;
      for (auto each = first; each != chain_.end(); ++each) circle += quote(*each) + " is like ";
      diagnostics_.error(
          like.where(), "`like` goes in a circle: " + circle + quote(like.text),
          "a name that this file defines means its own instrument, not the inherited one");
      return nullptr;
    }
    if (chain_.size() > kDeepestInstrumentLike) {
      diagnostics_.error(like.where(), "this chain of `like` is longer than the limit of " +
                                           withCommas(kDeepestInstrumentLike));
      return nullptr;
    }
    return &resolve(like.text);
  }

  const InstrumentDefinition* findInherited(const Node& like) {
    const auto found = all_.byName.find(like.text);
    if (found != all_.byName.end()) return &found->second;
    if (like.text == chain_.back()) {
      diagnostics_.error(like.where(), "there is no inherited instrument " + quote(like.text),
                         "name another one, or write its `layers` without `like`");
      return nullptr;
    }
    std::vector<std::string> known;
    for (const auto& [name, each] : all_.byName) known.emplace_back(name);
    for (const auto& [name, each] : written_) {
      if (!all_.byName.contains(name) && name != chain_.back()) known.push_back(name);
    }
    diagnostics_.error(like.where(), "unknown instrument " + quote(like.text),
                       suggest(like.text, known));
    return nullptr;
  }

  InstrumentDefinitions& all_;
  WrittenInstruments& written_;
  Diagnostics& diagnostics_;
  std::map<std::string_view, InstrumentDefinition> own_;
  std::vector<std::string_view> chain_;  ///< Each is waiting for the next.
};

}  // namespace

Type<InstrumentDefinitions> instrumentsType() {
  const Type<WrittenInstruments> map = mapOf(located(instrumentType()), kMostInstruments);
  return {detail::adapt(map.shape, [map](Diagnostics& diagnostics, const Node& node, void* target) {
    WrittenInstruments written;
    const bool good = map.read(diagnostics, node, written);
    auto& all = *static_cast<InstrumentDefinitions*>(target);
    return InstrumentResolver(all, written, diagnostics).run(node) && good;
  })};
}

}  // namespace uisfx::recipe
