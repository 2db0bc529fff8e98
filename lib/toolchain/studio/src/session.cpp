#include "session.hpp"

#include <uisfx/audition/open_packs.hpp>
#include <uisfx/core/names.hpp>
#include <uisfx/json/writer.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace uisfx::studio {
namespace {

constexpr const char* kAuditionHandle = "audition";

std::string packOfVersion(const std::string& version) {
  return version.substr(0, version.rfind('@'));
}

/// The page sends a pack's name back, which it cannot do with bytes that JSON has replaced.
recipe::PackFile withSendableName(recipe::PackFile file) {
  if (json::validUtf8(file.name).find("\uFFFD") == std::string::npos) return file;
  for (const unsigned char byte : std::exchange(file.name, {})) {
    file.name += byte < 0x80 ? fmt::format("{:c}", byte) : fmt::format("%{:02X}", byte);
  }
  return file;
}

}  // namespace

Session::Session(const Options& options) : audioOutput_(options.audio) {
  const recipe::Compiler compiler(options.compiler);
  const auto open = [&](const recipe::PackFile& file, const std::string& asked) {
    const bool byName = asked == file.name;
    if (scenarioNames_.emplace(file.name, byName ? asked : absolute(file.path).string()).second) {
      packs_.emplace_back(file, options.compiler);
    }
  };
  for (const std::string& asked : options.packs) {
    const recipe::PackFile file = withSendableName(compiler.find(asked));
    open(file, asked);
    const std::filesystem::path& first = pack(file.name).file().path;
    if (!equivalent(first, file.path)) {
      throw Error(first.string() + " and " + file.path.string() + " have the same name");
    }
  }
  if (options.packs.empty()) {
    for (const recipe::PackFile& file : compiler.listFolder())
      open(withSendableName(file), file.name);
  }
  for (const recipe::PackFile& file : compiler.list()) {
    if (file.builtIn) open(file, file.name);
  }
  if (packs_.empty()) throw Error("there are no packs to open");
}

EditedPack& Session::pack(const std::string& name) {
  for (EditedPack& each : packs_) {
    if (each.file().name == name) return each;
  }
  throw Error("the studio was not started on a pack " + document::quote(name));
}

PackPtr Session::version(const std::string& name) {
  const bool saved = name.ends_with("@saved");
  const bool previous = name.ends_with("@previous");
  const EditedPack& open = pack(saved || previous ? packOfVersion(name) : name);
  PackPtr found = previous ? open.previous() : saved ? open.saved() : open.heard();
  if (!found) throw Error(open.file().name + (previous ? " has no previous save" : " has errors"));
  return found;
}

void Session::load(const std::string& version) {
  const PackPtr wanted = this->version(version);
  PackPtr& given = loaded_[version];
  if (given == wanted) return;
  pipeline::PackUpdate difference;
  pipeline::compareCues(given.get(), *wanted, difference);
  loader::Source source = audition::sourceOf(wanted);
  source.info.name = version;
  audioOutput_.player().cache().add(std::move(source), difference.changedCues);
  audioOutput_.player().update();
  given = wanted;
}

void Session::refresh() {
  if (!engine().pack().empty()) load(std::string(engine().pack()));
}

std::optional<engine::PlayResult> Session::perform(scenario::Action action) {
  scenario::Event event{.action = std::move(action)};
  const double volume = engine().volume();
  // Rendering first keeps its time out of the recording.
  if (const auto* play = event.as<scenario::action::Play>()) audioOutput_.player().load(play->cue);
  event.at = Seconds{static_cast<double>(engine().now()) / engine().config().sampleRate};
  const auto result = performer_.perform(event.action);

  const std::string playing(engine().pack());
  auto name = scenarioNames_.find(playing);
  if (name == scenarioNames_.end()) name = scenarioNames_.find(packOfVersion(playing));
  const bool unknownCue = result && result->outcome == engine::Outcome::UnknownCue;
  if (name != scenarioNames_.end() && !unknownCue) {
    recording_.add(std::move(event), name->second, volume);
  }
  return result;
}

void Session::select(const std::string& version) {
  load(version);
  if (engine().pack() != version) perform(scenario::action::SetPack{version});
}

engine::Outcome Session::fire(const std::string& version, const std::string& cue,
                              const std::string& handle) {
  if (!handle.empty() && !isValidName(handle)) throw Error(document::quote(handle) + " is no name");
  select(version);
  return perform(scenario::action::Play{cue, handle})->outcome;
}

void Session::audition(const std::string& version, const std::string& cue) {
  const bool loop = this->version(version)->at(cue).isLoop();
  const std::vector<engine::VoiceView> voices = engine().voices();
  const auto last = std::ranges::find(voices, auditioned_, &engine::VoiceView::handle);
  const bool sounding = last != voices.end() && last->state != engine::VoiceState::Fading;
  const bool carriesOn = sounding && loop && last->loop && last->cue == cue;
  if (sounding && !carriesOn) stop(kAuditionHandle);
  select(version);
  if (carriesOn) return;

  scenario::action::Play play{.cue = cue, .as = kAuditionHandle, .cooldown = Seconds{}};
  if (const auto& distance = this->version(version)->at(cue).rules.distance) {
    play.position = engine::Vec3{.z = -distance->min};
  }
  auditioned_ = perform(std::move(play))->handle;
}

void Session::stop(const std::string& handle) {
  if (handle.empty()) {
    perform(scenario::action::StopAll{});
  } else {
    perform(scenario::action::Stop{handle});
  }
}

void Session::setVolume(double volume) { perform(scenario::action::SetVolume{volume}); }

}  // namespace uisfx::studio
