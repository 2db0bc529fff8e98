#pragma once

#include <uisfx/document/text.hpp>
#include <uisfx/document/text_file.hpp>

#include <nlohmann/json.hpp>

namespace uisfx::document {

using Report = nlohmann::ordered_json;

inline Report placed(Report object, const Location& where, const char* lengthKey = "length") {
  if (!where) return object;
  object["file"] = where.file();
  object["line"] = where.line();
  object["column"] = where.column();
  object[lengthKey] = countCharacters(where.text());
  return object;
}

/// A file's name need not be UTF-8.
inline std::string dumpReport(const Report& report) {
  return report.dump(-1, ' ', false, Report::error_handler_t::replace);
}

}  // namespace uisfx::document
