#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/pipeline/watcher.hpp>

#include "render.hpp"

#include <utility>

namespace uisfx::render {

void watch(const Request& request) {
  cli::catchInterrupts();
  pipeline::Watcher watcher(request.packs, request.compiler);
  // The name under which each pack's last good version is in the folder; empty if it is not.
  std::vector<std::string> exportedAs(request.packs.size());

  for (bool first = true; !cli::interrupted(); first = false) {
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
      if (request.json) cli::printFailureAsJson(recipe::InvalidFile(errors.sorted()));
    }
    try {
      if (!packs.empty()) exportAndReport(request, packs, started);
      for (const pipeline::PackUpdate& update : updates) {
        if (!update.broken) exportedAs[update.index] = update.pack->name;
      }
    } catch (const Error& failure) {
      if (first) throw;
      cli::printFailure(failure);
      if (request.json) cli::printFailureAsJson(failure);
    }
    if (first) cli::printNote("watching for changes; press Ctrl-C to stop");
  }
}

}  // namespace uisfx::render
