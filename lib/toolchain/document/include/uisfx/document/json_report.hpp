#pragma once

#include <uisfx/document/diagnostics.hpp>
#include <uisfx/json/writer.hpp>

#include <string_view>

namespace uisfx::document {

/// Adds the file, line, column and length, if there is a place.
json::Object placed(json::Object object, const Location& where,
                    std::string_view lengthKey = "length");

/// One item of toJson().
json::Object diagnosticAsJson(const Diagnostic& diagnostic);

}  // namespace uisfx::document
