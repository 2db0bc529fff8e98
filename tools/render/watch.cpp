#include <uisfx/cli/terminal.hpp>
#include <uisfx/pipeline/watcher.hpp>

#include "render.hpp"

#include <atomic>
#include <csignal>
#include <utility>

namespace uisfx::render {
namespace {

std::atomic<bool> interrupted = false;

/// The first signal lets the export in hand finish; a second one ends the process.
void stopOnInterrupt() {
  struct sigaction action {};
  action.sa_handler = [](int) { interrupted = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
}

}  // namespace

void watch(const Request& request) {
  stopOnInterrupt();
  pipeline::Watcher watcher(request.packs, request.compiler);
  // The name under which each pack's last good version is in the folder; empty if it is not.
  std::vector<std::string> exportedAs(request.packs.size());

  for (bool first = true; !interrupted; first = false) {
    const std::vector<pipeline::PackUpdate> updates = watcher.wait(std::chrono::milliseconds(100));
    const auto started = Clock::now();
    recipe::Diagnostics errors;
    std::vector<pipeline::PackToExport> packs;
    for (const pipeline::PackUpdate& update : updates) {
      if (update.broken) {
        for (const recipe::Diagnostic& diagnostic : update.diagnostics) errors.add(diagnostic);
        continue;
      }
      auto& changed = packs.emplace_back(pipeline::PackToExport{update.pack.get()}).changedCues;
      if (std::exchange(exportedAs[update.index], "") == update.pack->name) {
        changed.emplace(update.changedCues.begin(), update.changedCues.end());
      }
    }
    if (errors.failed()) {
      cli::printDiagnostics(errors.sorted());
      cli::printNote("the last good sounds are kept");
      reportFailure(request, errors.sorted());
    }
    try {
      if (!packs.empty()) exportAndReport(request, packs, started);
      for (const pipeline::PackUpdate& update : updates) {
        if (!update.broken) exportedAs[update.index] = update.pack->name;
      }
    } catch (const Error& failure) {
      if (first) throw;
      cli::printFailure(failure);
      reportFailure(request, failure);
    }
    if (first) cli::printNote("watching for changes; press Ctrl-C to stop");
  }
}

}  // namespace uisfx::render
