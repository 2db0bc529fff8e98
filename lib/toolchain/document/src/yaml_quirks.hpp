#pragma once

#include <string>
#include <string_view>

// Valid YAML that yaml-cpp refuses or misreads: a question mark in a plain value inside braces, the
// escapes \_ and \N, and the pairs of \u escapes that JSON writers use for emoji. The parser gets
// bytes that are never in UTF-8 in place of the characters that it trips on, so no offset moves.
namespace uisfx::document {

std::string textForParser(std::string text);

/// The true value of a scalar that was parsed from such a text.
std::string valueFromParser(std::string_view parsed, bool doubleQuoted);

}  // namespace uisfx::document
