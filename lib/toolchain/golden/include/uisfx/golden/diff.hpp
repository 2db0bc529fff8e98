#pragma once

#include <uisfx/golden/suite.hpp>
#include <uisfx/platform/outputs.hpp>

#include <cstddef>
#include <string>

namespace uisfx::golden {

struct DiffOptions {
  /// A folder that uisfx-render wrote, a folder of recipes or a checkout that has one, or else a
  /// revision of the git repository that holds the recipes.
  std::string against;
  /// How many sounds get players and pictures; the rest get their figures. 0 is all of them.
  int limit = 200;
};

struct DiffReport {
  Verdict verdict;
  std::string html;  ///< One page that needs no other file.
};

/// Compares the selected sounds with their earlier versions. Throws Error.
DiffReport diff(const Selection& selection, const DiffOptions& options);

OutputKind diffPageOutput();

}  // namespace uisfx::golden
