#pragma once

#include <string>
#include <string_view>

namespace uisfx {

/// Converts as much as is valid, and leaves the rest in `bytes`. Each encoding is "UTF-8",
/// "UTF-16LE" or "UTF-16BE".
std::string convertText(std::string_view& bytes, const char* from, const char* to);

}  // namespace uisfx
