#include "console.hpp"

#include <uisfx/device/output.hpp>
#include <uisfx/loader/player.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "console_view.hpp"
#include "summary.hpp"

namespace uisfx::preview {
namespace {

constexpr std::size_t kLongestLog = 100;
constexpr std::size_t kLongestFilter = 64;

/// Lower is better, and npos no match: the name itself, its start, a part of it, its meaning.
std::size_t rankOf(const CueRow& cue, const std::string& filter) {
  if (cue.name == filter) return 0;
  if (cue.name.starts_with(filter)) return 1;
  if (cue.name.find(filter) != std::string::npos) return 2;
  return (cue.category + ' ' + cue.about).find(filter) != std::string::npos ? 3 : std::string::npos;
}

/// Turns keys into requests of the engine, and the engine's answers into a view.
class Console {
 public:
  Console(audition::OpenPacks& packs, loader::Player& player, const std::string& pack, bool watch)
      : packs_(packs), player_(player), engine_(player.engine()), packNames_(packs.packNames()) {
    if (std::find(packNames_.begin(), packNames_.end(), pack) == packNames_.end())
      packNames_.push_back(pack);
    pack_ = static_cast<std::size_t>(std::find(packNames_.begin(), packNames_.end(), pack) -
                                     packNames_.begin());
    view_.watching = watch;
    view_.ceiling = engine_.config().voices;
    changePack(0);
  }

  /// Whatever goes wrong with a pack is shown, and the player carries on.
  const ConsoleView& update(const std::vector<Key>& keys) {
    try {
      for (const Key& key : keys) press(key);
      if (view_.watching) followSaves();
    } catch (const Error& error) {
      view_.problem = error.what();
    }
    while (const auto notice = engine_.nextNotice()) note(*notice);
    view_.voices = engine_.voices();
    view_.volume = engine_.volume();
    return view_;
  }

 private:
  void press(const Key& key) {
    const bool typing = key.kind == Key::Kind::Letter && key.letter != '[' && key.letter != ']';
    // Once a search has led to a play, the next letter starts another.
    if (typing && searchDone_) view_.filter.clear();
    if (typing || key.kind == Key::Kind::Backspace) searchDone_ = false;
    if (key.kind == Key::Kind::Enter) searchDone_ = true;

    const std::size_t count = std::max<std::size_t>(view_.cues.size(), 1);
    if (key.kind == Key::Kind::Up) view_.selected = (view_.selected + count - 1) % count;
    if (key.kind == Key::Kind::Down) view_.selected = (view_.selected + 1) % count;
    if (key.kind == Key::Kind::Left) changePack(packNames_.size() - 1);
    if (key.kind == Key::Kind::Right) changePack(1);
    if (key.kind == Key::Kind::Enter && !view_.cues.empty()) fire(view_.cues[view_.selected]);
    if (key.kind == Key::Kind::Escape && view_.filter.empty()) engine_.stopAll();
    if (key.kind == Key::Kind::Escape) find("");
    if (key.kind == Key::Kind::Backspace) find(view_.filter.substr(0, view_.filter.size() - 1));
    if (key.kind != Key::Kind::Letter) return;
    if (!typing) {
      const double tenths = std::round(engine_.volume() * 10) + (key.letter == ']' ? 1 : -1);
      engine_.setVolume(std::min(tenths, 20.0) / 10);
    } else if (view_.filter.size() < kLongestFilter) {
      find(view_.filter + static_cast<char>(std::tolower(key.letter)));
    }
  }

  /// A loop that is already running is stopped, as a toggle would.
  void fire(const CueRow& cue) {
    for (const engine::VoiceView& voice : engine_.voices()) {
      if (!voice.loop || voice.cue != cue.name) continue;
      if (engine_.stop(voice.handle) == engine::Change::Done) return;
    }
    player_.play(cue.name, {.position = engine::Vec3{}});
  }

  /// A broken pack is stepped on but not switched to, so that the next key gets past it.
  void changePack(std::size_t steps) {
    pack_ = (pack_ + steps) % packNames_.size();
    packs_.open(packNames_[pack_]);
    player_.setPack(packNames_[pack_]);
    view_.pack = packNames_[pack_];
    view_.problem.clear();
    listCues(true);
  }

  void find(const std::string& filter) {
    view_.filter = filter;
    listCues(filter.empty());
  }

  void listCues(bool keepSelection) {
    const std::string selected = view_.cues.empty() ? "" : view_.cues[view_.selected].name;
    const auto source = packs_.cache()->source(view_.pack);
    const auto recipe = packs_.recipeOf(view_.pack);
    view_.cues.clear();
    for (std::size_t i = 0; i < source->info.cues.size(); ++i) {
      const engine::CueInfo& cue = source->info.cues[i];
      CueRow row{cue.name, cue.category, recipe ? recipe->cues[i].about : ""};
      if (rankOf(row, view_.filter) != std::string::npos) view_.cues.push_back(std::move(row));
    }
    std::ranges::stable_sort(view_.cues, {},
                             [&](const CueRow& row) { return rankOf(row, view_.filter); });
    const auto same = std::ranges::find(view_.cues, selected, &CueRow::name);
    const bool kept = keepSelection && same != view_.cues.end();
    view_.selected = kept ? static_cast<std::size_t>(same - view_.cues.begin()) : 0;
  }

  /// Plays what a save changed: the selected cue, or else the first one that is listed.
  void followSaves() {
    for (const audition::Reload& reload : packs_.reloadSaved()) {
      log({describeReload(reload), reload.broken});
      view_.problem = document::toText(reload.diagnostics);
      player_.update();
      if (reload.pack != view_.pack) continue;
      listCues(true);
      const auto changed = [&](const CueRow& cue) {
        return std::ranges::count(reload.changedCues, cue.name) > 0;
      };
      const auto first = std::ranges::find_if(view_.cues, changed);
      if (first == view_.cues.end()) continue;
      if (!changed(view_.cues[view_.selected])) {
        view_.selected = static_cast<std::size_t>(first - view_.cues.begin());
      }
      player_.play(view_.cues[view_.selected].name, {.position = engine::Vec3{}});
    }
  }

  void note(const engine::Notice& notice) {
    using Kind = engine::Notice::Kind;
    if (notice.kind == Kind::Migrate) log({fmt::format("{} moved to {}", notice.cue, view_.pack)});
    if (notice.kind == Kind::Stop && notice.reason != engine::StopReason::Restarted) {
      log({fmt::format("{} {}", notice.cue, engine::nameOf(notice.reason))});
    }
    if (notice.kind != Kind::Play) return;
    if (notice.outcome == engine::Outcome::Started) {
      log({fmt::format("{} started{}", notice.cue,
                       notice.take > 1 ? fmt::format(", take {}", notice.take) : "")});
    } else {
      log({"  " + std::string(engine::explain(notice.outcome)), true});
      log({fmt::format("{} refused: {}", notice.cue, engine::nameOf(notice.outcome)), true});
    }
  }

  void log(LogLine line) {
    view_.log.push_front(std::move(line));
    if (view_.log.size() > kLongestLog) view_.log.pop_back();
  }

  audition::OpenPacks& packs_;
  loader::Player& player_;
  engine::Engine& engine_;
  std::vector<std::string> packNames_;
  std::size_t pack_ = 0;
  bool searchDone_ = false;
  ConsoleView view_;
};

}  // namespace

void runConsole(audition::OpenPacks& packs, const std::string& pack, bool watch) {
  device::Output output;
  loader::Player player({.sampleRate = output.sampleRate()}, packs.cache());
  Console console(packs, player, pack, watch);
  const device::Feed feed(output, player.engine().mixer());
  Screen screen;
  for (;;) {
    const std::vector<Key> keys = screen.readKeys(std::chrono::milliseconds(watch ? 8 : 30));
    if (std::ranges::count(keys, Key::Kind::Quit, &Key::kind) > 0) return;
    screen.draw(console.update(keys).lines(screen.size()));
    output.check();
  }
}

}  // namespace uisfx::preview
