#pragma once

#include <uisfx/engine/reports.hpp>

#include <deque>
#include <string>
#include <vector>

#include "screen.hpp"

namespace uisfx::preview {

struct CueRow {
  std::string name;
  std::string category;
  std::string about;
};

struct LogLine {
  std::string text;
  bool refusal = false;
};

/// All that the interactive player shows.
struct ConsoleView {
  std::string pack;
  double volume = 1;
  int ceiling = 0;
  bool watching = false;
  std::string filter;
  std::vector<CueRow> cues;  ///< Those that match the filter.
  std::size_t selected = 0;
  std::vector<engine::VoiceView> voices;
  std::deque<LogLine> log;  ///< Newest first.
  std::string problem;      ///< A recipe's errors, in several lines.

  std::vector<std::string> lines(TerminalSize size) const;
};

}  // namespace uisfx::preview
