#include "action_syntax.hpp"

#include <uisfx/core/names.hpp>
#include <uisfx/export/text.hpp>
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
using EventRows = std::vector<Row<Event>>;

constexpr double kFarthest = 1e9;
constexpr std::size_t kMostOutputs = 16;

std::string spell(double number) { return fmt::format("{}", number); }
std::string spell(Decibels level) { return spell(level.value) + "dB"; }
std::string spell(Seconds time) {
  // Four decimals are well under half a frame at any rate.
  std::string text = fmt::format("{:.4f}", time.value * 1000);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text + "ms";
}
std::string spell(const std::string& text) {
  return text.empty() || (isValidName(text) && text[0] >= 'a' && text != "null")
             ? text
             : exporting::jsonString(text);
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

Row<Event> named(std::string_view key, std::string_view help) {
  return row(key, &Event::target, exact(name()), help);
}

EventRows withFade(EventRows rows, std::string_view help) {
  const auto curves = choice<engine::Curve>({{"linear", engine::Curve::Linear},
                                             {"equal-power", engine::Curve::EqualPower},
                                             {"exponential", engine::Curve::Exponential}});
  const auto time = optional(exact(duration(0, engine::kLongestFade.value)));
  rows.push_back(row("fade", &Event::fade, time, help));
  rows.push_back(row("curve", &Event::curve, curves, "The shape of the fade."));
  return rows;
}

EventRows stopping(Row<Event> what) {
  return withFade({std::move(what)}, "The fade-out's time, in place of 15ms.");
}

EventRows playRows() {
  return withFade(
      {named("play", "Plays this cue."),
       row("as", &Event::as, exact(name()), "A name for the handle that the play returns."),
       row("volume", &Event::volume, volumeType(), "This play's gain."),
       row("pan", &Event::pan, exact(number(-1, 1)), "From left to right."),
       row("rate", &Event::rate, exact(number(engine::kSlowestRate, engine::kFastestRate)),
           "Changes speed and pitch together."),
       row("loop", &Event::loop, optional(flag()), "Whether it loops, whatever the cue says."),
       row("retrigger", &Event::retrigger, optional(recipe::retriggerType()),
           "What to do if the cue is playing."),
       row("cooldown", &Event::cooldown, optional(timeType()),
           "This play's cooldown, held to 10s."),
       row("position", &Event::position, optional(pointType()), "Where a positioned cue is."),
       row("emitter", &Event::emitter, exact(name()), "The emitter that it follows.")},
      "The fade-in's time.");
}

/// The first row's key selects the action.
ActionSyntax syntax(Action action, EventRows rows) {
  const std::string_view key = rows.front().field.key;
  rows.front().field.required = true;
  rows.insert(rows.begin(), row("at", &Event::at, timeType(), "When it happens.").required());
  rows.push_back(row("repeat", &Event::repeat, integer(1, kMostEvents), "How often it happens."));
  rows.push_back(row("every", &Event::every, timeType(), "The time between repeats."));
  static std::deque<std::string> titles;  // A table only views its title.
  titles.push_back(std::string(key) + " event");
  return {action, key, record<Event>(titles.back(), std::move(rows))};
}

std::vector<ActionSyntax> allSyntaxes() {
  const auto to = [] { return row("to", &Event::to, exact(name()), "The other bus.").required(); };
  const auto point = optional(pointType());
  return {
      syntax(Action::Play, playRows()),
      syntax(Action::Stop, stopping(named("stop", "Stops the voice that `as` named."))),
      syntax(Action::Pause, {named("pause", "Pauses the voice that `as` named.")}),
      syntax(Action::Resume, {named("resume", "Resumes the voice that `as` named.")}),
      syntax(Action::StopCategory, stopping(named("stop-category", "Stops its voices."))),
      syntax(Action::PauseCategory, {named("pause-category", "Pauses its voices.")}),
      syntax(Action::ResumeCategory, {named("resume-category", "Resumes its voices.")}),
      syntax(Action::StopAll, stopping(row("stop-all", &Event::on, flag(), "Stops every voice."))),
      syntax(Action::Pack, {row("pack", &Event::target, exact(text()), "Changes the pack.")}),
      syntax(Action::Load, {named("load", "Loads a cue that was unloaded.")}),
      syntax(Action::Unload, {named("unload", "Makes this cue's plays `not-loaded`.")}),
      syntax(Action::Move, {named("move", "Creates or moves this emitter."),
                            row("position", &Event::position, point, "Where to.").required()}),
      syntax(Action::Remove, {named("remove", "Removes this emitter.")}),
      syntax(Action::Listener,
             {row("listener", &Event::position, point, "Puts the listener here."),
              row("forward", &Event::forward, pointType(), "The way the listener faces."),
              row("up", &Event::up, pointType(), "The way the top of the head points.")}),
      syntax(Action::Bus,
             {named("bus", "Changes this bus."),
              row("gain", &Event::gain, optional(exact(gain(-120, 24))), "Its gain."),
              row("mute", &Event::mute, optional(flag()), "Whether it is silent."),
              row("soft-clip", &Event::softClip, optional(flag()), "Whether tanh rounds it off."),
              row("outputs", &Event::outputs, optional(exact(list(name(), 0, kMostOutputs, true))),
                  "The buses that it feeds.")}),
      syntax(Action::Connect, {named("connect", "Makes this bus feed another too."), to()}),
      syntax(Action::Disconnect, {named("disconnect", "Stops this bus feeding another."), to()}),
      syntax(Action::Enabled, {row("enabled", &Event::on, flag(), "Turns all sound on or off.")}),
      syntax(Action::Volume,
             {row("volume", &Event::volume, volumeType(), "Glides to this master volume.")}),
  };
}

Type<Event> eventType() {
  Shape shape{.kind = Shape::Kind::Either};
  for (const ActionSyntax& each : actionSyntaxes()) shape.parts.push_back(each.type.shape);
  shape.read = [](Diagnostics& diagnostics, const Node& node, void* target) {
    const ActionSyntax* chosen = actionOf(node, diagnostics);
    if (chosen == nullptr) return false;
    Event& event = *static_cast<Event*>(target);
    event.action = chosen->action;
    event.where = node.find(chosen->key)->where();
    return chosen->type.read(diagnostics, node, event);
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
           "The first pack: a name, or the path from this file to a recipe or rendered folder.")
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
