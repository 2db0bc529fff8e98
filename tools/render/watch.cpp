#include <uisfx/cli/terminal.hpp>
#include <uisfx/pipeline/watcher.hpp>
#include <uisfx/platform/process.hpp>

#include "render.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace uisfx::render {
namespace {

/// One watched pack: its last good version, and how far the folder lags behind that.
struct WatchedPack {
  std::shared_ptr<const recipe::Pack> pack;
  pipeline::PackToExport toExport{};
  bool due = false;

  void take(const pipeline::PackUpdate& update) {
    if (pack && pack->name != update.pack->name) toExport.last.reset();
    pack = update.pack;
    toExport.pack = pack.get();
    toExport.changedCues.insert(update.changedCues.begin(), update.changedCues.end());
    due = true;
  }
};

/// Exports the packs that were saved, and those whose files something else has changed.
void bringUpToDate(const Request& request, std::vector<WatchedPack>& watched,
                   Clock::time_point savedAt) {
  std::vector<pipeline::PackToExport> packs;
  for (WatchedPack& each : watched) {
    each.due = each.due || (each.toExport.last && isDisturbed(*each.toExport.last));
    if (each.due) packs.push_back(each.toExport);
  }
  const std::vector<pipeline::PackReport> reports = exportAndReport(request, packs, savedAt);
  for (WatchedPack& each : watched) {
    if (!std::exchange(each.due, false)) continue;
    const auto report = std::ranges::find(reports, each.pack.get(), &pipeline::PackReport::pack);
    each.toExport = {each.pack.get(), report == reports.end() ? nullptr : report->record};
  }
}

}  // namespace

void watch(const Request& request, Clock::time_point started) {
  catchInterrupts();
  pipeline::Watcher watcher(request.packs, request.compiler);
  std::vector<WatchedPack> watched(request.packs.size());

  for (bool first = true; !interrupted(); first = false) {
    const std::vector<pipeline::PackUpdate> updates = watcher.wait(std::chrono::milliseconds(100));
    auto savedAt = first ? started : Clock::now();
    document::Diagnostics errors;
    bool anyGood = false;
    for (const pipeline::PackUpdate& update : updates) {
      if (update.broken) {
        for (const document::Diagnostic& diagnostic : update.diagnostics) errors.add(diagnostic);
        continue;
      }
      watched[update.index].take(update);
      savedAt = std::min(savedAt, update.savedAt);
      anyGood = true;
    }
    if (errors.failed()) {
      cli::printDiagnostics(errors.sorted());
      cli::printNote("the last good sounds are kept");
      if (request.json) cli::printFailureAsJson(document::InvalidFile(errors.sorted()));
    }
    try {
      if (anyGood) bringUpToDate(request, watched, savedAt);
    } catch (const Error& failure) {
      if (first) throw;
      cli::printFailure(failure);
      if (request.json) cli::printFailureAsJson(failure);
    }
    if (first) cli::printNote("watching for changes; press Ctrl-C to stop");
  }
}

}  // namespace uisfx::render
