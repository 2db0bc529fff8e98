#pragma once

#include <uisfx/document/diagnostics.hpp>
#include <uisfx/document/document.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What yaml-cpp leaves out: where a scalar ends, and what really caused an error.
namespace uisfx::document {

/// Ends the parse of a file that cannot be read any further.
struct Unparsable {
  Diagnostic diagnostic;
};

Unparsable unparsable(const TextFile& source, std::size_t begin, std::size_t end,
                      std::string message, std::string help = {});
Unparsable tooDeep(const TextFile& source, std::size_t at);
Unparsable tooManyNodes(const TextFile& source, std::size_t at);

/// Throws Unparsable for bytes that are not text.
void requireText(const TextFile& source);

/// Throws Unparsable for a `%` line that yaml-cpp would pass over or misreport.
void checkDirectives(const TextFile& source);

/// Throws Unparsable unless the node at `offset` has no tag, or one that changes nothing.
void refuseTag(const TextFile& source, std::size_t offset, std::string_view tag, Node::Kind kind);

/// Throws Unparsable if only indentation with a tab in it comes before `offset` on its line.
void refuseTabBefore(const TextFile& source, std::size_t offset);

/// Moves a scalar's `begin` past any anchor or tag, and sets its `end`. Throws Unparsable.
void findScalarSpan(Node& scalar, std::string_view value);

struct SyntaxError {
  std::string message;  ///< yaml-cpp's.
  std::size_t offset = 0;
  const Node* lastScalar = nullptr;
  std::optional<std::uint32_t> openBracket;
};

Unparsable explainSyntaxError(const TextFile& source, const SyntaxError& error);

}  // namespace uisfx::document
