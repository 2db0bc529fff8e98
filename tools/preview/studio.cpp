#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/platform/process.hpp>
#include <uisfx/studio/studio.hpp>

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "commands.hpp"

namespace uisfx::preview {
namespace {

struct StudioFlags {
  std::vector<std::string> packs;
  std::filesystem::path packsFolder;
  int port = 0;
  std::string audio = "auto";
};

void warnOfUnsaved(const std::vector<studio::UnsavedValue>& values) {
  if (values.empty()) return;
  std::string message = cli::counted(values.size(), "value") + " moved but not saved:";
  for (const auto& [file, path, text] : values) {
    message.append("\n  ").append(file).append("  ").append(path).append(": ").append(text);
  }
  cli::printWarning(message);
}

int runStudio(const StudioFlags& flags) {
  using studio::AudioRoute;
  catchInterrupts();
  studio::Studio studio({flags.packs, pipeline::compilerOptions(flags.packsFolder), flags.port,
                         flags.audio == "page"     ? AudioRoute::Page
                         : flags.audio == "device" ? AudioRoute::Device
                                                   : AudioRoute::Auto});
  cli::print(studio.url() + "\n");
  cli::printNote(std::string("open that address in a browser; sound plays ") +
                 (studio.playsOnDevice() ? "on this computer's audio device" : "in the page") +
                 "; Ctrl-C ends the studio");
  try {
    while (!interrupted()) studio.tick();
  } catch (...) {
    warnOfUnsaved(studio.unsaved());
    throw;
  }
  warnOfUnsaved(studio.unsaved());
  return cli::kExitFine;
}

}  // namespace

void addStudio(CLI::App& program) {
  CLI::App& command = cli::addCommand(
      program, {"studio", "Serve a local page on which to hear, compare and tune packs",
                "uisfx-preview studio\n"
                "uisfx-preview studio --pack acme.yaml\n"
                "uisfx-preview studio --pack acme --port 8400 --audio page"});
  const auto flags = std::make_shared<StudioFlags>();
  cli::addPackFlag(command, flags->packs)
      ->description("A pack to work on, by name or file; repeatable (default: the packs folder's)");
  cli::addPacksFolderFlag(command, flags->packsFolder);
  command.add_option("--port", flags->port, "The port on 127.0.0.1 (default: a free one)")
      ->check(CLI::Range(0, 65535));
  command.add_option("--audio", flags->audio, "Where sound plays (default: the device, if any)")
      ->check(CLI::IsMember({"auto", "device", "page"}));
  cli::onRun(command, [flags] { return runStudio(*flags); });
}

}  // namespace uisfx::preview
