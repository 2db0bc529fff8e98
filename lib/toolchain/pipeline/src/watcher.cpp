#include <uisfx/pipeline/watcher.hpp>
#include <uisfx/platform/file_watch.hpp>
#include <uisfx/platform/parallel.hpp>

#include <algorithm>
#include <map>
#include <string_view>
#include <thread>
#include <utility>

namespace uisfx::pipeline {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto kPollInterval = 8ms;
/// How long a file must rest before it is read: longer than a tick of the file system's clock.
constexpr auto kRest = 5ms;
constexpr auto kRestWhenHalfway = 150ms;

}  // namespace

void compareCues(const recipe::Pack* before, const recipe::Pack& after, PackUpdate& update) {
  std::map<std::string_view, const recipe::Cue*> unmatched;
  if (before != nullptr) {
    for (const recipe::Cue& cue : before->cues) unmatched[cue.name] = &cue;
  }
  for (const recipe::Cue& cue : after.cues) {
    const auto old = unmatched.extract(cue.name);
    if (!old || old.mapped()->takes != cue.takes) update.changedCues.push_back(cue.name);
  }
  for (const auto& [name, cue] : unmatched) update.removedCues.emplace_back(name);
}

struct Watcher::Watched {
  std::string name;
  std::filesystem::path file;
  FileWatch sources;
  bool stale = true;
  Clock::time_point savedAt = Clock::now();
  Clock::time_point polledAt = savedAt;
  std::shared_ptr<const recipe::Pack> lastGood;

  /// Also the files that, once made in the packs folder, would take a built-in one's place.
  std::vector<std::filesystem::path> filesToFollow(const recipe::Compilation& compilation,
                                                   const recipe::CompilerOptions& options) const {
    std::vector<std::filesystem::path> files = compilation.files;
    files.push_back(file);
    for (const std::filesystem::path& used : compilation.files) {
      if (used.parent_path() != options.builtInFolder) continue;
      files.push_back(std::filesystem::absolute(options.packsFolder / used.filename()));
    }
    return files;
  }

  PackUpdate compile(const recipe::Compiler& compiler, const recipe::CompilerOptions& options) {
    recipe::Compilation compilation = compiler.tryCompile(name);
    // A file that was read before its first stamp may have been saved in between.
    while (sources.follow(filesToFollow(compilation, options))) {
      compilation = recipe::Compiler(options).tryCompile(name);
    }
    stale = false;

    PackUpdate update{.broken = !compilation.pack,
                      .diagnostics = std::move(compilation.diagnostics),
                      .savedAt = savedAt};
    if (compilation.pack) {
      compareCues(lastGood.get(), *compilation.pack, update);
      lastGood = std::make_shared<const recipe::Pack>(std::move(*compilation.pack));
    }
    update.pack = lastGood;
    return update;
  }
};

Watcher::Watcher(const std::vector<std::string>& packs, recipe::CompilerOptions options)
    : options_(std::move(options)) {
  const recipe::Compiler compiler(options_);
  for (const std::string& pack : packs) {
    watched_.push_back({pack, std::filesystem::absolute(compiler.find(pack).path)});
  }
}

Watcher::~Watcher() = default;

std::vector<PackUpdate> Watcher::wait(std::chrono::milliseconds timeout) {
  const auto deadline = Clock::now() + timeout;
  const auto isStale = [](const Watched& each) { return each.stale; };
  for (auto restedAt = Clock::now();;) {
    auto rest = 0ms;
    for (Watched& each : watched_) {
      const auto polledAt = std::exchange(each.polledAt, Clock::now());
      const std::optional<FileWatch::Save> save = each.sources.poll();
      if (!save) continue;
      // A link or folder can be swapped for one with old files, and a drive has its own clock.
      if (!each.stale) each.savedAt = std::clamp(save->at, polledAt, each.polledAt);
      each.stale = true;
      rest = std::max(rest, save->halfway ? kRestWhenHalfway : kRest);
    }
    const auto now = Clock::now();
    if (rest > 0ms) restedAt = now + rest;
    const bool anyStale = std::any_of(watched_.begin(), watched_.end(), isStale);
    if (anyStale && now >= restedAt) break;
    // A file that never rests must not hold the caller for ever.
    if (now >= deadline + (anyStale ? 2 * kRestWhenHalfway : 0ms)) return {};
    std::this_thread::sleep_for(anyStale ? kRest : kPollInterval);
  }

  std::vector<PackUpdate> updates;
  for (std::size_t index = 0; index < watched_.size(); ++index) {
    if (watched_[index].stale) updates.push_back({.index = index});
  }
  const recipe::Compiler compiler(options_);
  parallelFor(updates.size(), 0, [&](std::size_t at) {
    const std::size_t index = updates[at].index;
    updates[at] = watched_[index].compile(compiler, options_);
    updates[at].index = index;
  });
  return updates;
}

}  // namespace uisfx::pipeline
