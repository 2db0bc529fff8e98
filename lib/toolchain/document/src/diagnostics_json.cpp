#include <uisfx/document/diagnostics.hpp>
#include <uisfx/document/json_report.hpp>

namespace uisfx::document {

std::string toJson(std::span<const Diagnostic> diagnostics) {
  Report list = Report::array();
  for (const Diagnostic& each : diagnostics) {
    Report report = placed({{"severity", each.severity == Severity::Error ? "error" : "warning"},
                            {"message", each.message}},
                           each.where);
    report["help"] = each.help;
    report["notes"] = Report::array();
    for (const Remark& note : each.notes) {
      report["notes"].push_back(placed({{"message", note.message}}, note.where));
    }
    list.push_back(std::move(report));
  }
  return dumpReport(list);
}

}  // namespace uisfx::document
