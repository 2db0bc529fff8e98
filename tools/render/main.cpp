#include <uisfx/cli/program.hpp>
#include <uisfx/document/shell_words.hpp>

#include "flags.hpp"
#include "render.hpp"

#include <memory>
#include <span>

namespace uisfx::render {
namespace {

/// The same run, but one that writes.
std::string withoutCheck(std::span<char*> arguments) {
  std::string command = "uisfx-render";
  for (const std::string word : arguments) {
    if (word != "--check" && word != "--json") command += " " + document::shellQuoted(word);
  }
  return command;
}

int run(const Flags& flags, std::span<char*> arguments) {
  auto started = Clock::now();
  if (flags.watch) {
    watch([&] { return planJob(flags); }, started);
    return cli::kExitFine;
  }
  const Job job = planJob(flags);
  if (flags.check) return check(job, withoutCheck(arguments));
  const std::vector<std::vector<recipe::Pack>> compiled = compileJob(job);
  for (std::size_t at = 0; at < compiled.size(); ++at, started = Clock::now()) {
    exportAndReport(job.requests[at], wholeExportOf(compiled[at]), started);
  }
  return cli::kExitFine;
}

constexpr const char* kExamples = R"(uisfx-render --pack minimal --out dist/
uisfx-render --all --format wav,flac --rate 44100 --out dist/
uisfx-render --pack acme.yaml --cue 'toggle-*' --watch --out dist/
uisfx-render --pack glass --target bank --out assets/
uisfx-render --pack glass --target web --format opus,mp3 --out public/sounds/
uisfx-render --pack soft --target android --out app/src/main/
uisfx-render --pack arcade --target c --rate 16000 --channels 1 --out firmware/
uisfx-render            every output of the project's uisfx.yaml
uisfx-render --check    exit 1 if one of them is out of date)";

}  // namespace
}  // namespace uisfx::render

int main(int argc, char** argv) {
  using namespace uisfx;
  const std::span arguments(argv + 1, argv + argc);
  const cli::Help help{"uisfx-render", "Renders sound packs from their recipes.",
                       render::kExamples};
  return cli::runProgram(argc, argv, help, [&](CLI::App& program) {
    const auto flags = std::make_shared<render::Flags>();
    flags->addTo(program);
    cli::onRun(program, [flags, arguments] { return render::run(*flags, arguments); });
  });
}
