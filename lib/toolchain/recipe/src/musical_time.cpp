#include "musical_time.hpp"

#include <uisfx/document/reading.hpp>

#include <fmt/format.h>

#include <variant>

#include "budget.hpp"
#include "field_rows.hpp"

namespace uisfx::recipe {
namespace {

constexpr double kMostBeats = 256;

bool countsBeats(const Node& node) {
  return parseQuantity(node.text, Unit::Beats) && !parseQuantity(node.text, Unit::Time);
}

}  // namespace

Type<MusicalTime> musicalTime(double min, double max) {
  const Type<double> seconds = number(min, max, Unit::Time);
  const auto form = [seconds](const Type<double>& amount) -> Type<MusicalTime> {
    const auto read = [=](Diagnostics& diagnostics, const Node& node, void* target) {
      auto& time = *static_cast<MusicalTime*>(target);
      time = {0, countsBeats(node) ? &node : nullptr, seconds.shape.get()};
      return amount.read(diagnostics, node, time.amount);
    };
    return {detail::adapt(amount.shape, read, [](const void* target) {
      return formatQuantity(static_cast<const MusicalTime*>(target)->amount, Unit::Time);
    })};
  };
  return either(form(seconds), form(number(0, kMostBeats, Unit::Beats)), countsBeats);
}

Type<Seconds> echoTime(double min, double max) {
  const Type<MusicalTime> time = musicalTime(min, max);
  const auto read = [time](Diagnostics& diagnostics, const Node& node, void* target) {
    MusicalTime written;
    if (!time.read(diagnostics, node, written)) return false;
    if (written.inBeats == nullptr) *static_cast<Seconds*>(target) = {written.amount};
    return true;
  };
  return {detail::adapt(time.shape, read, duration(min, max).shape->show)};
}

Type<Tempo> tempoType() { return located(optional(number(10, 1000, Unit::Tempo))); }

Seconds Metronome::secondsOf(const MusicalTime& time) const {
  if (time.inBeats == nullptr) return {time.amount};
  if (!tempo_.value) {
    throw Unplannable{{.message = quote(time.inBeats->text) + " needs a tempo",
                       .where = time.inBeats->where(),
                       .help = "add one like `tempo: 120bpm` to the pack or to the cue"}};
  }
  const double seconds = time.amount * 60 / *tempo_.value;
  if (seconds >= time.allowed->min && seconds <= time.allowed->max) return {seconds};
  throw Unplannable{
      {.message = fmt::format("at {}, {} is {}, which is out of range",
                              formatQuantity(*tempo_.value, Unit::Tempo), quote(time.inBeats->text),
                              formatQuantity(seconds, Unit::Time)),
       .where = time.inBeats->where(),
       .help = "expected " + time.allowed->describe(),
       .notes = {{"the tempo is set here", tempo_.node->where()}}}};
}

std::vector<synth::Effect> Metronome::inTime(std::vector<synth::Effect> effects,
                                             const Node* written) const {
  static const Type<MusicalTime> type = rangeOf(&synth::Delay::time, musicalTime);
  for (std::size_t at = 0; at < effects.size(); ++at) {
    auto* delay = std::get_if<synth::Delay>(&effects[at]);
    const Node* time = delay != nullptr ? written->items[at]->find("delay")->find("time") : nullptr;
    if (time == nullptr || !countsBeats(*time)) continue;
    Diagnostics checkedAlready;
    MusicalTime beats;
    type.read(checkedAlready, *time, beats);
    delay->time = secondsOf(beats);
  }
  return effects;
}

}  // namespace uisfx::recipe
