// Compiles a recipe and synthesizes it on one core, with no mastering and no output. Prints how
// many milliseconds went on compiling.
#include <uisfx/recipe/compiler.hpp>
#include <uisfx/synth/render.hpp>

#include <chrono>
#include <cstdio>

// NOLINTNEXTLINE(bugprone-exception-escape): the benchmark's driver reports the failure
int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const auto start = std::chrono::steady_clock::now();
  const uisfx::recipe::Pack pack = uisfx::recipe::Compiler().compile(argv[1]);
  const std::chrono::duration<double, std::milli> compiling =
      std::chrono::steady_clock::now() - start;
  for (const auto& cue : pack.cues) uisfx::synth::synthesize(cue.takes.front(), 48000);
  std::printf("%.2f\n", compiling.count());
}
