#pragma once

#include <uisfx/document/document.hpp>

#include <cstddef>
#include <string>
#include <string_view>

// Where things stand in a YAML file's text, which its nodes do not say. Offsets count bytes.
namespace uisfx::document {

/// What the file ends its lines with.
std::string_view newlineOf(const TextFile& source);
/// How many spaces the file indents by.
std::size_t indentStepOf(const Node& root);

std::size_t columnAt(std::string_view text, std::size_t offset);
/// Before the line's ending.
std::size_t lineEndAt(std::string_view text, std::size_t offset);

/// A map's first key or opening brace, past any anchor.
std::size_t contentStartOf(const Node& map);
/// The end of a block map's last line. Comments that follow at its own depth belong to what comes
/// next, except at the top level, where nothing does.
std::size_t endOfBlock(const Node& map, bool topLevel);
/// Just past the last thing between a flow map's braces, or past the opening one. Throws Error.
std::size_t endOfFlowContent(const Node& map);

}  // namespace uisfx::document
