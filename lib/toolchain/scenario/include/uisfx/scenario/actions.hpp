#pragma once

#include <uisfx/engine/options.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

// What an event of a scenario can do. A `handle` is a name that a play gave with `as`.
namespace uisfx::scenario {
namespace action {

struct Play {
  std::string cue;
  std::string as;
  double volume = 1;
  double pan = 0;
  double rate = 1;
  std::optional<bool> loop;
  std::optional<Retrigger> retrigger;
  std::optional<Seconds> cooldown;
  Seconds delay;
  std::optional<engine::Vec3> position;
  std::string emitter;
  std::optional<Seconds> fade;
  engine::Curve curve = engine::Curve::Linear;
};

struct ChangeVoice {
  std::string handle;
  std::optional<double> volume;
  std::optional<double> pan;
  std::optional<double> rate;
  Seconds glide = engine::VoiceChange{}.glide;
};

struct Stop {
  std::string handle;
  std::optional<Seconds> fade;
  engine::Curve curve = engine::Curve::Linear;
};

struct StopCategory {
  std::string category;
  std::optional<Seconds> fade;
  engine::Curve curve = engine::Curve::Linear;
};

struct StopAll {
  bool on = true;
  std::optional<Seconds> fade;
  engine::Curve curve = engine::Curve::Linear;
};

struct ChangeBus {
  std::string bus;
  std::optional<Decibels> gain;
  std::optional<bool> mute;
  std::optional<bool> softClip;
  std::optional<std::vector<std::string>> outputs;
};

struct SetListener {
  engine::Vec3 position;
  engine::Vec3 forward = engine::Listener{}.forward;
  engine::Vec3 up = engine::Listener{}.up;
};

// clang-format off
struct Pause { std::string handle; };
struct Resume { std::string handle; };
struct PauseCategory { std::string category; };
struct ResumeCategory { std::string category; };
struct SetPack { std::string pack; };
struct RemovePack { std::string pack; };
struct Load { std::string cue; };
struct Unload { std::string cue; };
struct MoveEmitter { std::string emitter; engine::Vec3 position; };
struct RemoveEmitter { std::string emitter; };
struct Connect { std::string bus; std::string to; };
struct Disconnect { std::string bus; std::string to; };
struct ReadDuck { std::string bus; };
struct SetEnabled { bool on = true; };
struct SetSampleRate { Hertz rate{48000}; };
struct SetVolume { double volume = 1; };
// clang-format on

}  // namespace action

using Action =
    std::variant<action::Play, action::ChangeVoice, action::Stop, action::Pause, action::Resume,
                 action::StopCategory, action::PauseCategory, action::ResumeCategory,
                 action::StopAll, action::SetPack, action::RemovePack, action::Load, action::Unload,
                 action::MoveEmitter, action::RemoveEmitter, action::SetListener, action::ChangeBus,
                 action::Connect, action::Disconnect, action::ReadDuck, action::SetEnabled,
                 action::SetSampleRate, action::SetVolume>;

}  // namespace uisfx::scenario
