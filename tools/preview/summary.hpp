#pragma once

#include <uisfx/audition/open_packs.hpp>
#include <uisfx/engine/reports.hpp>
#include <uisfx/json/writer.hpp>

#include <optional>
#include <string>

namespace uisfx::preview {

/// What is printed when a scenario has run.
struct Summary {
  engine::Frame frames = 0;
  int sampleRate = 0;
  std::optional<engine::Statistics> statistics;
  std::string file;  ///< Empty if it was played.

  std::string text() const;
  json::Object asJson() const;
};

/// "acme: success, error changed", in one line.
std::string describeReload(const audition::Reload& reload);

}  // namespace uisfx::preview
