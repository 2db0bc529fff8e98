#include <uisfx/core/error.hpp>

#include "targets.hpp"

namespace uisfx::exporting {
namespace {

std::string bankPath(std::string_view pack) { return std::string(pack).append(bank::kExtension); }

}  // namespace

std::string bankBytes(const PackContent& pack) {
  const auto bytes = bank::writeBank(pack.bank);
  if (!bytes) throw Error("cannot make a bank of " + pack.name + ": " + bytes.failure().message);
  return {bytes->begin(), bytes->end()};
}

Target bankTarget() {
  return {.name = "bank",
          .holdsPlans = true,
          .indexPath = bankPath,
          .packFiles = [](const PackContent& pack) -> std::vector<PlannedFile> {
            return {wholeFile(bankPath(pack.name), [&pack] { return bankBytes(pack); })};
          }};
}

}  // namespace uisfx::exporting
