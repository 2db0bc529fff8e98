#include <uisfx/cli/program.hpp>
#include <uisfx/device/output.hpp>

#include "commands.hpp"

int main(int argc, char** argv) {
  using namespace uisfx;
  device::quietenAudioLibraries();
  const cli::Help help{"uisfx-preview", "Plays packs through the playback engine that apps link.",
                       "uisfx-preview play --pack glass success error\n"
                       "uisfx-preview play --pack acme.yaml --watch\n"
                       "uisfx-preview studio --pack acme.yaml\n"
                       "uisfx-preview drill frequent --pack soft --speaker phone\n"
                       "uisfx-preview run busy.scenario.yaml --out mix.wav --trace trace.jsonl"};
  return cli::runProgram(argc, argv, help, [](CLI::App& program) {
    preview::addPlay(program);
    preview::addRun(program);
    preview::addDrill(program);
    preview::addStudio(program);
  });
}
