// Compiles a recipe and synthesizes it on one core, with no mastering and no output.
#include <uisfx/recipe/compiler.hpp>
#include <uisfx/synth/render.hpp>

#include <cstdio>

// NOLINTNEXTLINE(bugprone-exception-escape): the benchmark's driver reports the failure
int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::size_t frames = 0;
  for (const auto& cue : uisfx::recipe::Compiler().compile(argv[1]).cues) {
    frames += uisfx::synth::synthesize(cue.takes.front(), 48000).frames();
  }
  std::printf("%zu frames\n", frames);
}
