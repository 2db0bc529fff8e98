#include <uisfx/core/error.hpp>
#include <uisfx/golden/file.hpp>

#include <algorithm>
#include <string>

#include "fuzzer.hpp"

void fuzz(std::string_view input) {
  using namespace uisfx::golden;
  GoldenFile file;
  try {
    file = parseGolden(withoutConflicts(input), "input");
    parseGolden(input, "input");
  } catch (const uisfx::Error&) {
    return;
  }
  require(std::ranges::is_sorted(file.sounds, comesBefore), "sounds are sorted");
  const std::string written = formatGolden(file);
  require(formatGolden(parseGolden(written, "written")) == written, "it reads what it writes");
}
