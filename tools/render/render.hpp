#pragma once

#include <uisfx/pipeline/export.hpp>
#include <uisfx/recipe/compiler.hpp>

#include <chrono>
#include <span>
#include <string>
#include <vector>

namespace uisfx::render {

using Clock = std::chrono::steady_clock;

struct Request {
  std::vector<std::string> packs;
  recipe::CompilerOptions compiler;
  pipeline::ExportOptions output;
  bool json = false;
};

/// Exports with a progress line, then prints the warnings and the summary.
std::vector<pipeline::PackReport> exportAndReport(const Request& request,
                                                  std::span<const pipeline::PackToExport> packs,
                                                  Clock::time_point started);

/// Exports after every save, until interrupted.
void watch(const Request& request, Clock::time_point started);

}  // namespace uisfx::render
