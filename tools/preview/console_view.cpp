#include "console_view.hpp"

#include <uisfx/cli/terminal.hpp>
#include <uisfx/document/diagnostics.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace uisfx::preview {
namespace {

using Lines = std::vector<std::string>;
using cli::Style;

constexpr std::size_t kListColumns = 34;
constexpr std::size_t kBarColumns = 12;
constexpr std::size_t kLogRows = 6;

std::string inStyle(Style style, std::string_view text) { return cli::styled(stdout, style, text); }

Lines cueList(const ConsoleView& view, std::size_t rows) {
  Lines lines;
  const std::size_t lastTop = view.cues.size() - std::min(view.cues.size(), rows);
  const std::size_t top = std::min(view.selected - std::min(view.selected, rows / 2), lastTop);
  for (std::size_t i = top; i < view.cues.size() && lines.size() < rows; ++i) {
    const CueRow& cue = view.cues[i];
    const std::string name = fmt::format("{} {:<17.17} ", i == view.selected ? '>' : ' ', cue.name);
    lines.push_back((i == view.selected ? inStyle(Style::Cyan, name) : name) +
                    inStyle(Style::Dim, fmt::format("{:<14.13}", cue.category)));
  }
  if (lines.empty()) lines.push_back(fmt::format("{:<{}}", "  no cue matches", kListColumns));
  lines.resize(rows, std::string(kListColumns, ' '));
  return lines;
}

std::string voiceLane(const engine::VoiceView& voice) {
  const auto done = std::min(static_cast<std::size_t>(voice.progress * kBarColumns), kBarColumns);
  const bool looping = voice.loop && voice.state == engine::VoiceState::Playing;
  const std::string lane =
      fmt::format("{:<17.17} [{:<{}}] {}", voice.cue, std::string(done, '='), kBarColumns,
                  looping ? "looping" : engine::nameOf(voice.state));
  return voice.state == engine::VoiceState::Fading ? inStyle(Style::Dim, lane) : lane;
}

Lines activity(const ConsoleView& view, std::size_t rows) {
  const auto counted = std::count_if(view.voices.begin(), view.voices.end(), [](const auto& voice) {
    return voice.state != engine::VoiceState::Fading;
  });
  Lines lines{inStyle(Style::Bold, fmt::format("Voices {}/{}", counted, view.ceiling))};
  for (const engine::VoiceView& voice : view.voices) lines.push_back(voiceLane(voice));
  const auto lanes = static_cast<std::size_t>(view.ceiling) + 2;
  lines.resize(std::min(lanes, rows - std::min(rows / 2, kLogRows)));
  lines.push_back(inStyle(Style::Bold, "Latest"));
  for (const LogLine& entry : view.log) {
    const std::string text = document::printable(entry.text);
    lines.push_back(entry.refusal ? inStyle(Style::Yellow, text) : text);
  }
  lines.resize(rows);
  return lines;
}

}  // namespace

std::vector<std::string> ConsoleView::lines(TerminalSize size) const {
  Lines footer;
  std::istringstream errors(problem);
  for (std::string line; footer.size() < size.rows / 3 && std::getline(errors, line);) {
    footer.push_back(inStyle(Style::Red, document::printable(line)));
  }
  footer.push_back(cues.empty() ? "" : document::printable(cues[selected].about));
  footer.push_back(inStyle(
      Style::Dim, "Enter play  Up/Down cue  Left/Right pack  [ ] volume  Esc clear/stop  ^C quit"));

  Lines lines{
      fmt::format("Pack {}   Volume {:.0f}%{}", inStyle(Style::Bold, document::printable(pack)),
                  volume * 100, watching ? "   Watching for saves" : ""),
      "Find " + (filter.empty() ? inStyle(Style::Dim, "(type a name or meaning)") : filter), ""};
  const std::size_t rows = size.rows - std::min(size.rows, lines.size() + footer.size());
  const Lines left = cueList(*this, rows);
  const Lines right = activity(*this, rows);
  for (std::size_t row = 0; row < rows; ++row) lines.push_back(left[row] + right[row]);
  lines.insert(lines.end(), footer.begin(), footer.end());
  return lines;
}

}  // namespace uisfx::preview
