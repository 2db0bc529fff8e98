#include "web/api.hpp"

#include <uisfx/analysis/picture.hpp>
#include <uisfx/json/writer.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "web/page_files.hpp"
#include "web/reports.hpp"

namespace uisfx::studio {
namespace {

/// A browser opens at most six connections to a server, and sound takes one.
constexpr std::size_t kMostPages = 3;
constexpr double kLargestPicture = 2400;

const std::string& argument(const Request& request, const std::string& name) {
  const auto found = request.query.find(name);
  if (found == request.query.end()) throw Error("the request lacks `" + name + "`");
  return found->second;
}

double numberArgument(const Request& request, const std::string& name,
                      double min = std::numeric_limits<double>::lowest(),
                      double max = std::numeric_limits<double>::max()) {
  const auto number = document::parseQuantity(argument(request, name), document::Unit::Plain);
  if (!number || !std::isfinite(*number)) throw Error("`" + name + "` must be a number");
  return std::clamp(*number, min, max);
}

int pixelsArgument(const Request& request, const std::string& name) {
  return static_cast<int>(numberArgument(request, name, 16, kLargestPicture));
}

Reply jsonReply(std::string body) { return {200, "application/json", std::move(body)}; }

std::string serverEvent(const std::string& name, const std::string& body) {
  return "event: " + name + "\ndata: " + body + "\n\n";
}

std::optional<Reply> pageFile(const std::string& path) {
  static const std::map<std::string, std::string> types{{".css", "text/css"},
                                                        {".html", "text/html"},
                                                        {".js", "text/javascript"},
                                                        {".svg", "image/svg+xml"}};
  const auto file = kPageFiles.find(path.empty() ? "index.html" : path);
  if (file == kPageFiles.end()) return std::nullopt;
  const std::string extension(file->first.substr(file->first.rfind('.')));
  return Reply{200, types.at(extension) + "; charset=utf-8", std::string(file->second)};
}

Reply spectrogramOf(const recipe::Cue& cue, const Request& request) {
  const analysis::PlotOptions options{
      .width = pixelsArgument(request, "width"),
      .height = pixelsArgument(request, "height"),
      .duration = Seconds{numberArgument(request, "seconds", 0, 2 * synth::kLongestSound.value)},
      .loop = cue.isLoop()};
  return {200, "image/png",
          encodePng(analysis::plotSpectrogram(toAudio(renderFirstTake(cue).pcm), options))};
}

std::vector<std::string> filesOf(Session& session) {
  std::vector<std::string> files;
  for (const EditedPack& pack : session.packs()) files.push_back(pack.file().path.string());
  return files;
}

}  // namespace

Api::Api(const Options& options)
    : session_(options),
      watcher_(filesOf(session_), options.compiler),
      events_(kMostPages, serverEvent("replaced", "null")),
      revisions_(session_.packs().size()) {
  tick();
}

Reply Api::answer(const Request& request) {
  std::optional<Reply> reply;
  if (request.post) {
    const std::scoped_lock lock(mutex_);
    auto body = play(request);
    if (!body) body = edit(request);
    if (body) reply = jsonReply(*std::move(body));
    sendState();
    sendActivity();
  } else {
    reply = pageFile(request.path);
    if (!reply) reply = inspect(request);
    if (!reply) reply = read(request);
  }
  return reply ? *std::move(reply) : Reply{404, "text/plain", "there is nothing here"};
}

PackPtr Api::versionNamedIn(const Request& request) {
  const std::scoped_lock lock(mutex_);
  return session_.version(argument(request, "pack"));
}

std::optional<Reply> Api::inspect(const Request& request) {
  const std::string& path = request.path;
  if (path == "api/thumbnails" || path == "api/findings") {
    const PackPtr pack = versionNamedIn(request);
    const std::string& name = argument(request, "pack");
    return jsonReply(path == "api/findings"
                         ? findingsJson(inspector_.lint(name, *pack))
                         : thumbnailsJson(*pack, inspector_.thumbnails(name, *pack)));
  }
  if (path == "api/sound" || path == "api/spectrogram") {
    const PackPtr pack = versionNamedIn(request);
    const std::string& name = argument(request, "cue");
    if (path == "api/spectrogram") return spectrogramOf(pack->at(name), request);
    const recipe::Cue* cue = pack->find(name);
    const auto slices = static_cast<std::size_t>(pixelsArgument(request, "width"));
    return jsonReply(cue != nullptr ? soundJson(*cue, slices) : "null");
  }
  return std::nullopt;
}

std::optional<Reply> Api::read(const Request& request) {
  const std::scoped_lock lock(mutex_);
  const std::string& path = request.path;
  if (path == "api/events") {
    return Reply{.type = "text/event-stream",
                 .stream = events_.subscribe(serverEvent("state", sentState_))};
  }
  if (path == "api/audio") {
    // A frame of silence, since Firefox holds a response back until its body begins.
    return Reply{
        .type = "application/octet-stream",
        .stream = session_.audioOutput().stream().subscribe(std::string(2 * sizeof(float), 0))};
  }
  if (path == "api/scenario") {
    return Reply{200, "application/yaml", toYaml(session_.recording().toScenario())};
  }
  if (path == "api/cues") {
    const EditedPack& pack = session_.pack(argument(request, "pack"));
    return jsonReply(pack.heard() ? cuesJson(*pack.heard(), *pack.saved()) : "[]");
  }
  if (path == "api/controls") {
    return jsonReply(
        controlsJson(session_.pack(argument(request, "pack")), argument(request, "cue")));
  }
  return std::nullopt;
}

std::optional<std::string> Api::play(const Request& request) {
  const std::string& path = request.path;
  const auto given = [&](const std::string& name) { return argument(request, name); };
  if (path == "api/fire") {
    const auto outcome = session_.fire(given("pack"), given("cue"), given("as"));
    return json::Value(nameOf(outcome)).text();
  }
  if (path == "api/audition") {
    session_.audition(given("pack"), given("cue"));
  } else if (path == "api/select") {
    selectedPack_ = given("pack");
    selectedCue_ = given("cue");
    if (session_.pack(selectedPack_).heard()) session_.select(selectedPack_);
  } else if (path == "api/stop") {
    session_.stop(given("handle"));
  } else if (path == "api/volume") {
    session_.setVolume(numberArgument(request, "volume", 0, engine::kLoudestVolume));
  } else if (path == "api/forget") {
    session_.recording().clear();
  } else {
    return std::nullopt;
  }
  return "null";
}

std::optional<std::string> Api::edit(const Request& request) {
  const std::string& path = request.path;
  const auto given = [&](const std::string& name) { return argument(request, name); };
  const auto pack = [&]() -> EditedPack& { return session_.pack(given("pack")); };
  if (request.query.contains("numbering") && given("path").find('[') != std::string::npos &&
      numberArgument(request, "numbering") != pack().numbering()) {
    throw Error("the recipe changed meanwhile; check that this is still the value to move");
  }
  std::string body = "null";
  if (path == "api/set") {
    body =
        json::Value(request.query.contains("number")
                        ? pack().set(given("cue"), given("path"), numberArgument(request, "number"))
                        : pack().set(given("cue"), given("path"), given("text")))
            .text();
  } else if (path == "api/reset") {
    pack().reset(given("path"));
  } else if (path == "api/revert") {
    pack().revert();
  } else if (path == "api/reapply") {
    body = editsJson(pack().reapply());
  } else if (path == "api/save") {
    body = editsJson(pack().edits());
    pack().save();
  } else {
    return std::nullopt;
  }
  ++revisions_[static_cast<std::size_t>(&pack() - session_.packs().data())];
  session_.refresh();
  if (request.query.contains("hear")) session_.audition(given("pack"), given("cue"));
  return body;
}

void Api::takeSave(const pipeline::PackUpdate& update) {
  EditedPack& pack = session_.packs()[update.index];
  const PackPtr before = pack.heard();
  pack.take(update);
  ++revisions_[update.index];
  session_.refresh();

  if (pack.file().name != selectedPack_ || !before) return;
  const recipe::Cue* old = before->find(selectedCue_);
  const recipe::Cue* now = pack.heard()->find(selectedCue_);
  // A running loop has moved to its new sound already, and a silent one should stay so.
  if (old != nullptr && now != nullptr && old->takes != now->takes && !now->isLoop()) {
    session_.audition(selectedPack_, selectedCue_);
  }
}

void Api::tick() {
  const auto updates = watcher_.wait(std::chrono::milliseconds(8));
  const std::scoped_lock lock(mutex_);
  for (const pipeline::PackUpdate& update : updates) takeSave(update);
  if (session_.audioOutput().recover() || !updates.empty()) sendState();
  sendActivity();
}

void Api::sendState() {
  std::string state = stateJson(session_, revisions_);
  if (state != sentState_) events_.send(serverEvent("state", state));
  sentState_ = std::move(state);
}

void Api::sendActivity() {
  const std::string activity = activityJson(session_.engine());
  if (!activity.empty()) events_.send(serverEvent("activity", activity));
}

bool Api::playsOnDevice() {
  const std::scoped_lock lock(mutex_);
  return session_.audioOutput().onDevice();
}

std::vector<UnsavedValue> Api::unsaved() {
  const std::scoped_lock lock(mutex_);
  std::vector<UnsavedValue> values;
  for (const EditedPack& pack : session_.packs()) {
    for (const Edit& edit : pack.edits()) {
      values.push_back({pack.file().path.string(), edit.path, edit.text});
    }
  }
  return values;
}

}  // namespace uisfx::studio
