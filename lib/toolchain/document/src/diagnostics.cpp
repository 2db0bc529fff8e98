#include <uisfx/document/diagnostics.hpp>
#include <uisfx/document/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace uisfx::document {
namespace {

constexpr std::size_t kExcerptColumns = 120;
constexpr std::size_t kLongestQuotation = 48;
constexpr std::string_view kBold = "1";
constexpr std::string_view kRed = "1;31";
constexpr std::string_view kYellow = "1;33";
constexpr std::string_view kCyan = "1;36";

class DiagnosticPrinter {
 public:
  explicit DiagnosticPrinter(bool color) : color_(color) {}

  std::string print(const Diagnostic& diagnostic) const {
    const bool error = diagnostic.severity == Severity::Error;
    std::string text = block(diagnostic.where, error ? "error" : "warning", diagnostic.message,
                             error ? kRed : kYellow);
    if (!diagnostic.help.empty()) {
      text += fmt::format("      {} {}\n", paint("= help:", kCyan), printable(diagnostic.help));
    }
    for (const Remark& note : diagnostic.notes) {
      text += block(note.where, "note", note.message, kCyan);
    }
    return text;
  }

 private:
  std::string paint(std::string_view text, std::string_view style) const {
    return color_ ? fmt::format("\x1B[{}m{}\x1B[0m", style, text) : std::string(text);
  }

  std::string block(const Location& where, const std::string& label, const std::string& message,
                    std::string_view style) const {
    std::string heading = paint(label + ":", style) + " " + printable(message) + "\n";
    if (!where) return heading;
    return paint(printable(where.describe()) + ":", kBold) + " " + heading + excerpt(where, style);
  }

  std::string excerpt(const Location& where, std::string_view style) const {
    const std::string gutter = fmt::format("{:>5} | ", where.line());
    const std::string_view line = where.source->line(where.line());
    const std::size_t length = countCharacters(line);
    std::size_t indent = std::min(static_cast<std::size_t>(where.column()) - 1, length);
    std::size_t room = kExcerptColumns - gutter.size();
    std::string shown;
    if (length < room) {
      shown = printable(line);
    } else {
      room -= 6;
      const std::size_t first = indent > room / 2 ? indent - room / 2 : 0;
      shown = (first > 0 ? "..." : "") + printable(sliceCharacters(line, first, room)) +
              (first + room < length ? "..." : "");
      if (first > 0) indent = indent - first + 3;
    }
    const std::size_t width =
        std::min(countCharacters(where.text()), countCharacters(shown) - indent);
    return fmt::format("{}{}\n{:>{}}{}{}\n", gutter, shown, "| ", gutter.size(),
                       std::string(indent, ' '),
                       paint("^" + std::string(width > 0 ? width - 1 : 0, '~'), style));
  }

  bool color_;
};

std::string withoutLastNewline(std::string text) {
  if (text.ends_with('\n')) text.pop_back();
  return text;
}

}  // namespace

void Diagnostics::add(Diagnostic diagnostic) {
  const bool error = diagnostic.severity == Severity::Error;
  const auto same = [&](const Diagnostic& other) {
    return other.where == diagnostic.where && other.message == diagnostic.message;
  };
  if (std::ranges::any_of(kept_, same)) {
    repeats_ += error ? 1 : 0;
  } else if (++(error ? errors_ : warnings_) <= kMostErrors) {
    kept_.push_back(std::move(diagnostic));
  }
}

void Diagnostics::error(Location where, std::string message, std::string help) {
  add({Severity::Error, std::move(message), std::move(where), std::move(help)});
}

void Diagnostics::warning(Location where, std::string message, std::string help) {
  add({Severity::Warning, std::move(message), std::move(where), std::move(help)});
}

bool Diagnostics::mentions(const Location& where) const {
  return std::ranges::find(kept_, where, &Diagnostic::where) != kept_.end();
}

std::vector<Diagnostic> Diagnostics::sorted() const {
  std::vector<Diagnostic> ordered = kept_;
  std::ranges::stable_sort(ordered, {}, [](const Diagnostic& each) {
    return std::pair(each.where.file(), each.where.begin);
  });
  if (errors_ > kMostErrors) {
    ordered.back().notes.push_back({fmt::format("stopped after {} errors", kMostErrors)});
  }
  return ordered;
}

std::string toText(std::span<const Diagnostic> diagnostics, bool color) {
  std::string text;
  for (const Diagnostic& each : diagnostics) text += DiagnosticPrinter(color).print(each);
  return text;
}

std::string quote(std::string_view text) {
  const std::string_view start = sliceCharacters(text, 0, kLongestQuotation);
  return "'" + printable(start) + (start.size() < text.size() ? "...'" : "'");
}

InvalidFile::InvalidFile(std::vector<Diagnostic> diagnostics)
    : Error(withoutLastNewline(toText(diagnostics))), diagnostics_(std::move(diagnostics)) {}

}  // namespace uisfx::document
