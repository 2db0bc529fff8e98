#pragma once

#include <uisfx/core/error.hpp>
#include <uisfx/document/text_file.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace uisfx::document {

enum class Severity { Error, Warning };

/// Another place that bears on a diagnostic, such as where an inherited value was set.
struct Remark {
  std::string message;
  Location where;
};

struct Diagnostic {
  Severity severity = Severity::Error;
  std::string message;
  Location where;
  std::string help;  ///< What is allowed, or what to try.
  std::vector<Remark> notes;
};

inline constexpr std::size_t kMostErrors = 50;

/// Collects one run's diagnostics. Repeats are dropped, and so is everything past kMostErrors.
class Diagnostics {
 public:
  void add(Diagnostic diagnostic);
  void error(Location where, std::string message, std::string help = {});
  void warning(Location where, std::string message, std::string help = {});

  bool failed() const { return errors_ > 0; }
  /// Whether looking for more errors is pointless.
  bool full() const { return errors_ > kMostErrors || repeats_ > kMostRepeats; }
  /// Whether something has been said about this span.
  bool mentions(const Location& where) const;
  /// File by file, in line order.
  std::vector<Diagnostic> sorted() const;

 private:
  /// An alias can repeat one mistake a million times.
  static constexpr std::size_t kMostRepeats = 20'000;

  std::vector<Diagnostic> kept_;
  std::size_t repeats_ = 0;
  std::size_t errors_ = 0;
  std::size_t warnings_ = 0;
};

/// As a compiler prints them: file:line:column, the message, and the line with the span underlined.
std::string toText(std::span<const Diagnostic> diagnostics, bool color = false);

/// An array of {severity, message, file, line, column, length, help, notes}.
std::string toJson(std::span<const Diagnostic> diagnostics);

/// With a space for each control character, which a terminal would otherwise obey.
std::string printable(std::string_view text);

/// A user's text in single quotes, clipped and with control characters replaced, for a message.
std::string quote(std::string_view text);

/// A file has errors. what() is their text, without colour.
class InvalidFile : public Error {
 public:
  explicit InvalidFile(std::vector<Diagnostic> diagnostics);
  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

 private:
  std::vector<Diagnostic> diagnostics_;
};

}  // namespace uisfx::document
