#include "action_syntax.hpp"

#include <uisfx/document/text.hpp>
#include <uisfx/recipe/rule_types.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <limits>

// The scenario's parameter table, from which the reader, the writer and the schema all derive.
namespace uisfx::scenario {
namespace {

using namespace document;
using namespace action;

constexpr double kFarthest = 1e9;
constexpr std::size_t kMostOutputs = 16;

std::string spell(double number) { return fmt::format("{}", number); }
std::string spell(Hertz rate) { return spell(rate.value) + "Hz"; }
std::string spell(Decibels level) { return spell(level.value) + "dB"; }
std::string spell(Seconds time) {
  // Four decimals are well under half a frame at any rate.
  std::string text = fmt::format("{:.4f}", time.value * 1000);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text + "ms";
}
std::string spell(const std::string& text) {
  // A schema takes a bare 7 for a number.
  if (!text.empty() && isDigit(text.front())) return yamlQuoted(text);
  return text.empty() ? text : yamlScalar(text);
}
std::string spell(engine::Vec3 point) {
  return fmt::format("[{}, {}, {}]", point.x, point.y, point.z);
}
std::string spell(const std::vector<std::string>& names) {
  std::vector<std::string> words(names.size());
  std::transform(names.begin(), names.end(), words.begin(),
                 [](const std::string& word) { return spell(word); });
  return fmt::format("[{}]", fmt::join(words, ", "));
}

/// The same type, written back without rounding.
template <class T>
Type<T> exact(const Type<T>& type) {
  return {detail::adapt(
      type.shape,
      [type](Diagnostics& diagnostics, const Node& node, void* target) {
        return type.read(diagnostics, node, *static_cast<T*>(target));
      },
      [](const void* target) { return spell(*static_cast<const T*>(target)); })};
}

Type<engine::Vec3> pointType() {
  const auto numbers = list(number(-kFarthest, kFarthest), 3, 3);
  return exact(Type<engine::Vec3>{detail::adapt(
      numbers.shape, [numbers](Diagnostics& diagnostics, const Node& node, void* target) {
        std::vector<double> xyz;
        if (!numbers.read(diagnostics, node, xyz)) return false;
        *static_cast<engine::Vec3*>(target) = {xyz[0], xyz[1], xyz[2]};
        return true;
      })});
}

Type<Seconds> timeType() { return exact(duration(0, kLongestScenario.value)); }
Type<double> volumeType() { return exact(share(0, engine::kLoudestVolume)); }
Type<double> panType() { return exact(number(-1, 1)); }
Type<double> rateType() { return exact(number(engine::kSlowestRate, engine::kFastestRate)); }
Type<Seconds> fadeType() { return exact(duration(0, engine::kLongestFade.value)); }

template <class A>
Row<A> named(std::string_view key, std::string A::*member, std::string_view help) {
  return row(key, member, exact(name()), help);
}

template <class A>
std::vector<Row<A>> withFade(std::vector<Row<A>> rows, std::string_view help) {
  const auto curves = choice<engine::Curve>({{"linear", engine::Curve::Linear},
                                             {"equal-power", engine::Curve::EqualPower},
                                             {"exponential", engine::Curve::Exponential}});
  rows.push_back(row("fade", &A::fade, optional(fadeType()), help));
  rows.push_back(row("curve", &A::curve, curves, "The shape of the fade."));
  return rows;
}

template <class A>
std::vector<Row<A>> stopping(Row<A> what) {
  return withFade<A>({std::move(what)}, "The fade-out's time, in place of 15ms.");
}

std::vector<Row<Play>> playRows() {
  return withFade<Play>(
      {named("play", &Play::cue, "Plays this cue."),
       named("as", &Play::as, "A name for the handle that the play returns."),
       row("volume", &Play::volume, volumeType(), "This play's gain."),
       row("pan", &Play::pan, panType(), "From left to right."),
       row("rate", &Play::rate, rateType(), "Changes speed and pitch together."),
       row("loop", &Play::loop, optional(flag()), "Whether it loops, whatever the cue says."),
       row("retrigger", &Play::retrigger, optional(recipe::retriggerType()),
           "What to do if the cue is playing."),
       row("cooldown", &Play::cooldown, optional(timeType()), "This play's cooldown, held to 10s."),
       row("delay", &Play::delay, timeType(), "Schedules it for this much later."),
       row("position", &Play::position, optional(pointType()), "Where a positioned cue is."),
       named("emitter", &Play::emitter, "The emitter that it follows.")},
      "The fade-in's time.");
}

/// An event as it is written: its times among its action's keys.
template <class A>
struct Written {
  Seconds at;
  int repeat = 1;
  Seconds every;
  A action;
};

/// The rows of an action that lies `offset` into a Written, with those of its times.
ShapePtr eventShape(std::vector<Field> fields, std::size_t offset, const void* defaults) {
  using Times = Written<Pause>;
  for (Field& field : fields) field.offset += offset;
  fields.front().required = true;
  static std::deque<std::string> titles;  // A table only views its title.
  titles.push_back(std::string(fields.front().key) + " event");
  fields.insert(fields.begin(),
                row("at", &Times::at, timeType(), "When it happens.").required().field);
  fields.push_back(
      row("repeat", &Times::repeat, integer(1, kMostEvents), "How often it happens.").field);
  fields.push_back(row("every", &Times::every, timeType(), "The time between repeats.").field);
  return detail::record(titles.back(), std::move(fields), defaults, {});
}

/// The first row's key selects the action.
template <class A>
ActionSyntax syntax(const std::vector<Row<A>>& rows) {
  std::vector<Field> fields;
  fields.reserve(rows.size());
  for (const Row<A>& each : rows) fields.push_back(each.field);
  const Written<A> defaults{};
  const std::size_t offset = row("", &Written<A>::action, Type<A>{}, "").field.offset;
  return {
      rows.front().field.key, eventShape(std::move(fields), offset, &defaults),
      [](const Shape& shape, Diagnostics& diagnostics, const Node& node, Event& event) {
        Written<A> written{};
        const bool good = shape.read(diagnostics, node, &written);
        event = {written.at, std::move(written.action), written.repeat, written.every};
        return good;
      },
      [](const Shape& shape, const Event& event) {
        const Written<A> written{event.at, event.repeat, event.every, std::get<A>(event.action)};
        return spellFields(shape, &written, ", ");
      }};
}

std::vector<ActionSyntax> allSyntaxes() {
  const auto rates = exact(frequency(engine::kLowestSampleRate, engine::kHighestSampleRate));
  return {
      syntax(playRows()),
      syntax<ChangeVoice>(
          {named("change", &ChangeVoice::handle, "Glides the voice that `as` named."),
           row("volume", &ChangeVoice::volume, optional(volumeType()), "Its new gain."),
           row("pan", &ChangeVoice::pan, optional(panType()), "Its new pan."),
           row("rate", &ChangeVoice::rate, optional(rateType()), "Its new speed and pitch."),
           row("glide", &ChangeVoice::glide, fadeType(), "How long it takes; at least 15ms.")}),
      syntax(stopping(named("stop", &Stop::handle, "Stops the voice that `as` named."))),
      syntax<Pause>({named("pause", &Pause::handle, "Pauses the voice that `as` named.")}),
      syntax<Resume>({named("resume", &Resume::handle, "Resumes the voice that `as` named.")}),
      syntax(stopping(named("stop-category", &StopCategory::category, "Stops its voices."))),
      syntax<PauseCategory>(
          {named("pause-category", &PauseCategory::category, "Pauses its voices.")}),
      syntax<ResumeCategory>(
          {named("resume-category", &ResumeCategory::category, "Resumes its voices.")}),
      syntax(stopping(row("stop-all", &StopAll::on, flag(), "Stops every voice."))),
      syntax<SetPack>({row("pack", &SetPack::pack, exact(text()), "Changes the pack.")}),
      syntax<RemovePack>({row("remove-pack", &RemovePack::pack, exact(text()),
                              "Takes this pack from the engine.")}),
      syntax<Load>({named("load", &Load::cue, "Loads a cue that was unloaded.")}),
      syntax<Unload>({named("unload", &Unload::cue, "Makes this cue's plays `not-loaded`.")}),
      syntax<MoveEmitter>(
          {named("move", &MoveEmitter::emitter, "Creates or moves this emitter."),
           row("position", &MoveEmitter::position, pointType(), "Where to.").required()}),
      syntax<RemoveEmitter>({named("remove", &RemoveEmitter::emitter, "Removes this emitter.")}),
      syntax<SetListener>(
          {row("listener", &SetListener::position, pointType(), "Puts the listener here."),
           row("forward", &SetListener::forward, pointType(), "The way the listener faces."),
           row("up", &SetListener::up, pointType(), "The way the top of the head points.")}),
      syntax<ChangeBus>(
          {named("bus", &ChangeBus::bus, "Changes this bus."),
           row("gain", &ChangeBus::gain, optional(exact(gain(-120, 24))), "Its gain."),
           row("mute", &ChangeBus::mute, optional(flag()), "Whether it is silent."),
           row("soft-clip", &ChangeBus::softClip, optional(flag()), "Whether tanh rounds it off."),
           row("outputs", &ChangeBus::outputs, optional(exact(list(name(), 0, kMostOutputs, true))),
               "The buses that it feeds.")}),
      syntax<Connect>({named("connect", &Connect::bus, "Makes this bus feed another too."),
                       named("to", &Connect::to, "The other bus.").required()}),
      syntax<Disconnect>({named("disconnect", &Disconnect::bus, "Stops this bus feeding another."),
                          named("to", &Disconnect::to, "The other bus.").required()}),
      syntax<ReadDuck>({named("read-duck", &ReadDuck::bus, "Traces how far this bus is ducked.")}),
      syntax<SetEnabled>({row("enabled", &SetEnabled::on, flag(), "Turns all sound on or off.")}),
      syntax<SetSampleRate>({row("sample-rate", &SetSampleRate::rate, rates,
                                 "Acts as if the device had changed to this rate.")}),
      syntax<SetVolume>(
          {row("volume", &SetVolume::volume, volumeType(), "Glides to this master volume.")}),
  };
}

Type<Event> eventType() {
  Shape shape{.kind = Shape::Kind::Either};
  for (const ActionSyntax& each : actionSyntaxes()) shape.parts.push_back(each.shape);
  shape.read = [](Diagnostics& diagnostics, const Node& node, void* target) {
    const ActionSyntax* chosen = actionOf(node, diagnostics);
    if (chosen == nullptr) return false;
    Event& event = *static_cast<Event*>(target);
    const bool good = chosen->read(*chosen->shape, diagnostics, node, event);
    event.where = node.find(chosen->key)->where();
    return good;
  };
  return {std::make_shared<const Shape>(std::move(shape))};
}

}  // namespace

std::span<const ActionSyntax> actionSyntaxes() {
  static const std::vector<ActionSyntax> all = allSyntaxes();
  return all;
}

document::Type<Scenario> scenarioType() {
  static const auto type = record<Scenario>(
      "scenario",
      {row("format", &Scenario::format, integer(1, kScenarioFormat), "The version of this format."),
       row("pack", &Scenario::pack, exact(text()),
           "The first pack: a name, or the path from this file to a recipe, bank or rendered "
           "folder.")
           .required(),
       row("voices", &Scenario::voices, integer(0, engine::kMostSlots),
           "The voice ceiling, held to 1 to 32."),
       row("slots", &Scenario::slots, integer(1, engine::kMostSlots),
           "The size of the pool, which fading voices use too."),
       row("cooldown", &Scenario::cooldown, optional(timeType()),
           "Replaces every cue's own cooldown; held to 10s."),
       row("volume", &Scenario::volume, volumeType(), "The master volume at the start."),
       row("seed", &Scenario::seed, integer(0, std::numeric_limits<int>::max()),
           "Decides the order of takes."),
       row("length", &Scenario::length, optional(timeType()),
           "How long it runs; by default, until the sounds have ended."),
       row("events", &Scenario::events, list(eventType(), 0, kMostEvents),
           "What happens. Events at the same time run in this order.")
           .required()});
  return type;
}

std::string scenarioSchema() { return toJsonSchema(*scenarioType().shape, "A uisfx scenario"); }

}  // namespace uisfx::scenario
