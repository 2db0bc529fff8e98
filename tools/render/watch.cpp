#include <uisfx/cli/terminal.hpp>
#include <uisfx/pipeline/watcher.hpp>
#include <uisfx/platform/file_watch.hpp>
#include <uisfx/platform/process.hpp>

#include "render.hpp"

#include <algorithm>
#include <memory>
#include <set>
#include <utility>

namespace uisfx::render {
namespace {

/// One watched pack: its last good version, and how far the folder lags behind that.
struct WatchedPack {
  std::shared_ptr<const recipe::Pack> pack;
  pipeline::PackToExport toExport{};
  bool due = false;

  void take(const pipeline::PackUpdate& update, const Request& request) {
    if (pack && pack->name != update.pack->name) toExport.last.reset();
    pack = request.cues.empty()
               ? update.pack
               : std::make_shared<recipe::Pack>(withHeldCues(*update.pack, request));
    toExport.pack = pack.get();
    toExport.changedCues.insert(update.changedCues.begin(), update.changedCues.end());
    due = true;
  }
};

/// Exports the packs that were saved, and those whose files something else has changed.
void bringUpToDate(Request request, std::vector<WatchedPack>& watched, Clock::time_point savedAt) {
  std::vector<pipeline::PackToExport> packs;
  for (WatchedPack& each : watched) {
    each.due = each.due || (each.toExport.last && isDisturbed(*each.toExport.last));
    if (each.due) packs.push_back(each.toExport);
  }
  // Only all the packs together tell which files are of no use, and a save may have renamed one.
  if (packs.size() < watched.size()) request.packsOfFolder.reset();
  for (const pipeline::PackToExport& each : packs) {
    if (request.packsOfFolder) request.packsOfFolder->insert(each.pack->name);
  }
  const std::vector<pipeline::PackReport> reports = exportAndReport(request, packs, savedAt);
  for (WatchedPack& each : watched) {
    if (!std::exchange(each.due, false)) continue;
    const auto report = std::ranges::find(reports, each.pack.get(), &pipeline::PackReport::pack);
    each.toExport = {each.pack.get(), report == reports.end() ? nullptr : report->record};
  }
}

void reportFailure(const Job& job, const Error& failure) {
  cli::printFailure(failure);
  if (job.requests.front().json) cli::printFailureAsJson(failure);
}

/// A job's outputs, with one watcher for the packs of them all.
class WatchedJob {
 public:
  explicit WatchedJob(Job job)
      : job_(std::move(job)),
        packs_(packsOf(job_)),
        watcher_(packs_, job_.requests.front().compiler) {
    try {
      compileJob(job_);
    } catch (const document::InvalidFile& invalid) {
      // A mistake in the flags ends the run, but the watcher waits for a recipe to be mended.
      const document::Location& where = invalid.diagnostics().front().where;
      if (where && where.file() == job_.projectFile) throw;
    }
    for (const Request& request : job_.requests) watched_.emplace_back(request.packs.size());
  }

  const Job& job() const { return job_; }

  /// Waits a moment for saves and answers them. Throws a failure to export only if `first`.
  void step(bool first, Clock::time_point started) {
    const std::vector<pipeline::PackUpdate> updates = watcher_.wait(std::chrono::milliseconds(100));
    auto savedAt = first ? started : Clock::now();
    document::Diagnostics errors;
    std::set<std::size_t> due;
    for (const pipeline::PackUpdate& update : updates) {
      if (update.broken) {
        for (const document::Diagnostic& diagnostic : update.diagnostics) errors.add(diagnostic);
      } else {
        due.merge(handOut(update));
        savedAt = std::min(savedAt, update.savedAt);
      }
    }
    if (errors.failed()) {
      reportFailure(job_, document::InvalidFile(errors.sorted()));
      cli::printNote("the last good sounds are kept");
    }
    for (const std::size_t at : due) {
      try {
        bringUpToDate(job_.requests[at], watched_[at], savedAt);
      } catch (const Error& failure) {
        if (first) throw;
        reportFailure(job_, failure);
      }
    }
  }

 private:
  static std::vector<std::string> packsOf(const Job& job) {
    std::vector<std::string> packs;
    for (const Request& request : job.requests) {
      for (const std::string& pack : request.packs) {
        if (std::ranges::count(packs, pack) == 0) packs.push_back(pack);
      }
    }
    return packs;
  }

  /// Returns the requests that have the pack.
  std::set<std::size_t> handOut(const pipeline::PackUpdate& update) {
    std::set<std::size_t> takers;
    for (std::size_t at = 0; at < watched_.size(); ++at) {
      const Request& request = job_.requests[at];
      const auto found = std::ranges::find(request.packs, packs_[update.index]);
      if (found == request.packs.end()) continue;
      watched_[at][found - request.packs.begin()].take(update, request);
      takers.insert(at);
    }
    return takers;
  }

  Job job_;
  std::vector<std::string> packs_;
  pipeline::Watcher watcher_;
  std::vector<std::vector<WatchedPack>> watched_;  ///< For each request.
};

}  // namespace

void watch(const std::function<Job()>& plan, Clock::time_point started) {
  catchInterrupts();
  auto watched = std::make_unique<WatchedJob>(plan());
  FileWatch project(watched->job().projectFile);
  watched->step(true, started);
  cli::printNote("watching for changes; press Ctrl-C to stop");
  while (!interrupted()) {
    try {
      if (project.saved()) watched = std::make_unique<WatchedJob>(plan());
    } catch (const Error& failure) {
      reportFailure(watched->job(), failure);
      cli::printNote("the last good project file still holds");
    }
    watched->step(false, started);
  }
}

}  // namespace uisfx::render
