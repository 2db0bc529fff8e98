#include <uisfx/document/json_report.hpp>
#include <uisfx/document/text.hpp>

namespace uisfx::document {

json::Object placed(json::Object object, const Location& where, std::string_view lengthKey) {
  if (where) {
    object.addAll({{"file", where.file()},
                   {"line", where.line()},
                   {"column", where.column()},
                   {lengthKey, countCharacters(where.text())}});
  }
  return object;
}

json::Object diagnosticAsJson(const Diagnostic& diagnostic) {
  const auto noteAsJson = [](const Remark& note) {
    return placed({{"message", note.message}}, note.where);
  };
  return placed({{"severity", diagnostic.severity == Severity::Error ? "error" : "warning"},
                 {"message", diagnostic.message}},
                diagnostic.where)
      .add("help", diagnostic.help)
      .add("notes", json::listOf(diagnostic.notes, noteAsJson));
}

std::string toJson(std::span<const Diagnostic> diagnostics) {
  return json::listOf(diagnostics, diagnosticAsJson).compactText();
}

}  // namespace uisfx::document
