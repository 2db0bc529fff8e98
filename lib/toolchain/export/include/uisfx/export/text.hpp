#pragma once

#include <string>
#include <string_view>

// Keeps a user's text from becoming syntax where it lands.
namespace uisfx::exporting {

/// For the text or a quoted attribute of HTML or XML: valid UTF-8, with spaces for control
/// characters.
std::string markupText(std::string_view text);

std::string base64(std::string_view bytes);

/// `/** text */` on one line, for C, TypeScript, Kotlin and Swift; empty for empty text.
std::string docComment(std::string_view text);

}  // namespace uisfx::exporting
