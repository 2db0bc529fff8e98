#pragma once

#include <string>

namespace uisfx::document {

/// `word` as a shell reads it back, for a command that a message suggests.
std::string shellQuoted(const std::string& word);

}  // namespace uisfx::document
