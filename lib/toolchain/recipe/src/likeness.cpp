#include <uisfx/recipe/likeness.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include "specs.hpp"

namespace uisfx::recipe {
namespace {

/// A key that is not simply inherited.
struct SpecialKey {
  std::string_view key;
  FromModel how;
  /// Before the cue's own values are read, over `copy`, which is the model's.
  void (*start)(CueSpec& copy, CueSpec& own);
  void (*finish)(CueSpec& cue, const CueSpec& model) = nullptr;
};

template <auto kMember>
constexpr SpecialKey ignored(std::string_view key) {
  return {key, FromModel::Ignored,
          [](CueSpec& copy, CueSpec& own) { copy.*kMember = std::move(own.*kMember); }};
}

Semitones combine(Semitones own, Semitones model) { return own + model; }
double combine(double own, double model) { return own * model; }

template <auto kMember>
constexpr SpecialKey combined(std::string_view key) {
  return {key, FromModel::Combined,
          [](CueSpec& copy, CueSpec& /*own*/) {
            static const CueSpec defaults;
            copy.*kMember = defaults.*kMember;
          },
          [](CueSpec& cue, const CueSpec& model) {
            cue.*kMember = combine(cue.*kMember, model.*kMember);
          }};
}

constexpr std::array kSpecialKeys{
    ignored<&CueSpec::about>("about"),          ignored<&CueSpec::opposite>("opposite"),
    combined<&CueSpec::transpose>("transpose"), combined<&CueSpec::stretch>("stretch"),
    combined<&CueSpec::ring>("ring"),
};

}  // namespace

FromModel fromModel(std::string_view cueKey) {
  const auto found = std::ranges::find(kSpecialKeys, cueKey, &SpecialKey::key);
  return found == kSpecialKeys.end() ? FromModel::Inherited : found->how;
}

void startFromModel(CueSpec& cue, const CueSpec& model) {
  CueSpec copy = model;
  for (const SpecialKey& each : kSpecialKeys) each.start(copy, cue);
  cue = std::move(copy);
}

void combineWithModel(CueSpec& cue, const CueSpec& model) {
  for (const SpecialKey& each : kSpecialKeys) {
    if (each.finish != nullptr) each.finish(cue, model);
  }
}

}  // namespace uisfx::recipe
