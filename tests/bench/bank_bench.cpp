// Usage: bench-bank BUILT-IN-FOLDER PACK...
// Prints each pack's bank's size, and the median microseconds that reading it takes.
#include <uisfx/core/error.hpp>
#include <uisfx/recipe/bank.hpp>
#include <uisfx/recipe/compiler.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>

// NOLINTNEXTLINE(bugprone-exception-escape): the benchmark's driver reports the failure
int main(int argc, char** argv) {
  using namespace uisfx;
  if (argc < 2) return 2;
  const recipe::Compiler compiler({.builtInFolder = argv[1]});
  for (const char* pack : std::span(argv, argc).subspan(2)) {
    const auto bytes = orThrow(bank::writeBank(recipe::bankOf(compiler.compile(pack))));
    std::array<double, 201> times{};
    for (double& time : times) {
      const auto start = std::chrono::steady_clock::now();
      const bank::Bank read = orThrow(bank::readBank(bytes));
      time = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
                 .count();
    }
    std::ranges::sort(times);
    std::printf("%s %zu %.0f\n", pack, bytes.size(), times[times.size() / 2]);
  }
}
