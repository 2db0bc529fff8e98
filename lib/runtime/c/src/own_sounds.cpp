#include <uisfx/core/names.hpp>
#include <uisfx/core/rule_fields.hpp>
#include <uisfx/dsp/resample.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <string>
#include <utility>

#include "handles.hpp"
#include "structs.hpp"

// Cues and rules that come from the app and not from a bank.
using namespace uisfx;

namespace {

constexpr Range kPcmRates{1000, 768000};
constexpr double kLongestPcmSeconds = 3600;
/// Far above any real level, and below 16-bit values that were cast to float without scaling.
constexpr float kLoudestSample = 64;

static_assert(UISFX_RETRIGGER_OVERLAP == static_cast<int>(Retrigger::Overlap));
static_assert(UISFX_WHEN_FULL_FADE_OLDEST == static_cast<int>(WhenFull::FadeOldest));
static_assert(UISFX_ROLLOFF_LOGARITHMIC == static_cast<int>(Rolloff::Logarithmic));

/// No range has more than three decimals.
std::string spellBound(double bound) {
  const auto thousandths = static_cast<long long>(std::abs(bound) * 1000);
  std::string text = std::to_string(thousandths / 1000) + "." +
                     std::to_string(1000 + thousandths % 1000).substr(1);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return bound < 0 ? "-" + text : text;
}

/// Keeps the first fault that it is shown.
class ArgumentCheck {
 public:
  void that(bool holds, std::initializer_list<std::string_view> fault) {
    if (!holds && result_ == UISFX_OK) result_ = c::fail(UISFX_ERROR_INVALID_ARGUMENT, fault);
  }
  void within(double value, Range range, std::string_view name) {
    if (range.holds(value)) return;
    that(false,
         {"`", name, "` must be from ", spellBound(range.min), " to ", spellBound(range.max)});
  }
  /// In the range that recipes have for the member.
  template <class Owner, class T>
  void like(T Owner::*member, double value, std::string_view name) {
    within(value, specOf(member).written, name);
  }
  void name(const char* text, std::string_view what) {
    that(isValidName(text),
         {"'", text, "' cannot name a ", what, ": use 1 to 64 of a-z, 0-9, - and _"});
  }

  uisfx_result result() const { return result_; }

 private:
  uisfx_result result_ = UISFX_OK;
};

std::optional<VoiceLimit> limitOf(int32_t voices, uisfx_when_full whenFull, ArgumentCheck& check) {
  check.within(voices, {0, specOf(&VoiceLimit::voices).written.max}, "voices");
  check.like(&VoiceLimit::whenFull, whenFull, "when_full");
  if (voices == 0) return std::nullopt;
  return VoiceLimit{voices, static_cast<WhenFull>(whenFull)};
}

CueRules cueRulesOf(const uisfx_cue_rules& given, ArgumentCheck& check) {
  check.like(&CueRules::cooldown, given.cooldown, "cooldown");
  check.like(&CueRules::priority, given.priority, "priority");
  check.within(given.retrigger, {UISFX_UNSET, UISFX_RETRIGGER_OVERLAP}, "retrigger");
  check.like(&DistanceRange::min, given.min_distance, "min_distance");
  check.like(&DistanceRange::max, given.max_distance, "max_distance");
  check.like(&DistanceRange::rolloff, given.rolloff, "rolloff");
  CueRules rules{.cooldown = {given.cooldown},
                 .limit = limitOf(given.voices, given.when_full, check),
                 .priority = given.priority};
  if (given.retrigger != UISFX_UNSET) rules.retrigger = static_cast<Retrigger>(given.retrigger);
  if (given.max_distance != 0) {
    check.that(given.min_distance < given.max_distance,
               {"`min_distance` must be less than `max_distance`"});
    check.that(given.min_distance > 0 || given.rolloff != UISFX_ROLLOFF_LOGARITHMIC,
               {"a logarithmic rolloff needs a `min_distance` above 0"});
    rules.distance = {given.min_distance, given.max_distance, static_cast<Rolloff>(given.rolloff)};
  }
  return rules;
}

/// Copies each sample, since the bytes of a file need not be aligned.
template <class Sample>
Audio deinterleave(const uisfx_pcm& pcm, float scale) {
  Audio audio{pcm.sample_rate};
  audio.channels.resize(static_cast<std::size_t>(pcm.channels));
  for (auto& channel : audio.channels) channel.resize(static_cast<std::size_t>(pcm.frames));
  const auto* bytes = static_cast<const unsigned char*>(pcm.samples);
  for (std::size_t frame = 0; frame < audio.frames(); ++frame) {
    for (auto& channel : audio.channels) {
      Sample sample;
      std::memcpy(&sample, bytes, sizeof sample);
      bytes += sizeof sample;
      channel[frame] = static_cast<float>(sample) * scale;
    }
  }
  return audio;
}

Audio audioOf(const uisfx_pcm& pcm, ArgumentCheck& check) {
  check.that(pcm.samples != nullptr, {"`samples` is NULL"});
  check.that(pcm.format == UISFX_FORMAT_FLOAT || pcm.format == UISFX_FORMAT_INT16,
             {"`format` must be UISFX_FORMAT_FLOAT or UISFX_FORMAT_INT16"});
  check.within(pcm.channels, {1, 2}, "channels");
  check.within(pcm.sample_rate, kPcmRates, "sample_rate");
  check.within(pcm.frames, {1, kLongestPcmSeconds * pcm.sample_rate}, "frames");
  if (check.result() != UISFX_OK) return {};
  if (pcm.format == UISFX_FORMAT_INT16) return deinterleave<std::int16_t>(pcm, 1.0F / 32768);
  Audio audio = deinterleave<float>(pcm, 1);
  for (const auto& channel : audio.channels) {
    check.that(std::ranges::all_of(channel, [](float x) { return std::abs(x) <= kLoudestSample; }),
               {"a sample is NaN or beyond 64; floats have full scale at 1"});
  }
  return audio;
}

/// Every rate is made from the original, so changes of rate lose nothing.
c::CueSound::Make resampling(const engine::Takes& original, bool loop) {
  return [original, loop](int sampleRate) -> engine::Takes {
    const auto fits = [&](const Audio& take) { return take.sampleRate == sampleRate; };
    if (std::ranges::all_of(*original, fits)) return original;
    auto takes = std::make_shared<std::vector<Audio>>();
    for (const Audio& take : *original) takes->push_back(dsp::atRate(take, sampleRate, loop));
    return takes;
  };
}

/// Puts back a copy of the pack that `edit` has changed, unless it finds a fault.
template <class Edit>
uisfx_result editMix(uisfx_engine* engine, const char* pack, Edit edit) {
  const c::StoredPack* found = engine->packs.find(pack);
  if (found == nullptr) return engine->packs.failForUnknown(pack);
  c::StoredPack next = *found;
  ArgumentCheck check;
  edit(next.info.mix, check);
  return check.result() == UISFX_OK ? engine->packs.put(std::move(next)) : check.result();
}

}  // namespace

uisfx_result uisfx_add_cue(uisfx_engine* engine, const char* pack, const char* cue,
                           const char* category, const uisfx_pcm* takes, int32_t count,
                           const uisfx_cue_rules* rules) {
  return c::call(engine, {{pack, "pack"}, {cue, "cue"}, {takes, "takes"}}, [&] {
    uisfx_cue_rules given = uisfx_default_cue_rules();
    if (const uisfx_result result = c::readOptions(rules, given, "cue_rules")) return result;
    ArgumentCheck check;
    const engine::CueInfo info{cue, category == nullptr ? "general" : category, given.loop != 0,
                               cueRulesOf(given, check)};
    check.name(pack, "pack");
    check.name(cue, "cue");
    check.name(info.category.c_str(), "category");
    check.within(count, {1, engine::kMostTakes}, "count");
    auto original = std::make_shared<std::vector<Audio>>();
    for (int32_t i = 0; i < count && check.result() == UISFX_OK; ++i) {
      original->push_back(audioOf(takes[i], check));
    }
    if (check.result() != UISFX_OK) return check.result();

    const auto sound =
        std::make_shared<c::CueSound>(resampling(original, info.loop), uisfx_sample_rate(engine));
    sound->wanted = true;
    sound->make();
    return engine->packs.putCue(pack, info, sound);
  });
}

uisfx_result uisfx_set_category_rules(uisfx_engine* engine, const char* pack, const char* category,
                                      const char* bus, const uisfx_category_rules* rules) {
  return c::call(engine, {{pack, "pack"}, {category, "category"}}, [&] {
    uisfx_category_rules given = uisfx_default_category_rules();
    if (const uisfx_result result = c::readOptions(rules, given, "category_rules")) return result;
    return editMix(engine, pack, [&](MixRules& mix, ArgumentCheck& check) {
      check.name(category, "category");
      check.like(&CategoryRules::fade, given.fade, "fade");
      mix.categories[category] = {
          limitOf(given.voices, given.when_full, check), {given.fade}, bus == nullptr ? "" : bus};
    });
  });
}

uisfx_result uisfx_set_duck(uisfx_engine* engine, const char* pack, const char* bus, const char* by,
                            double decibels, double attack, double release) {
  return c::call(engine, {{pack, "pack"}, {bus, "bus"}, {by, "by"}}, [&] {
    return editMix(engine, pack, [&](MixRules& mix, ArgumentCheck& check) {
      std::vector<Duck>& ducks = mix.buses[bus].ducks;
      std::erase_if(ducks, [&](const Duck& duck) { return duck.by == by; });
      if (decibels == 0) return;
      check.that(std::string_view(bus) != by, {"a bus cannot duck itself"});
      check.like(&Duck::gain, decibels, "decibels");
      check.like(&Duck::attack, attack, "attack");
      check.like(&Duck::release, release, "release");
      ducks.push_back({by, {decibels}, {attack}, {release}});
    });
  });
}
