#include <uisfx/core/error.hpp>
#include <uisfx/export/text.hpp>

#include <fmt/format.h>

#include "targets.hpp"

// A bank as an ES module for uisfx-web. The names stand beside it, so that a page can check a cue
// before the WebAssembly has loaded.
namespace uisfx::exporting {
namespace {

/// Bundlers and browsers give up on strings of some hundreds of megabytes.
constexpr std::size_t kLargestModuleBank = 64 << 20;

std::string modulePath(std::string_view pack) { return fmt::format("{}.js", pack); }

std::optional<std::string> cueInModule(std::string_view line, std::string_view /*pack*/) {
  return firstQuoted(line, "    \"");
}

std::string moduleText(const PackContent& pack) {
  const std::string bank = bankBytes(pack);
  if (bank.size() > kLargestModuleBank) {
    throw Error(
        fmt::format("the recordings of {} take {} MiB, but the js target takes at most {}; choose "
                    "cues with --cue",
                    pack.name, bank.size() >> 20, kLargestModuleBank >> 20));
  }
  std::string cues;
  std::string loops;
  for (const CueContent& cue : pack.cues) {
    cues += fmt::format("    \"{}\",\n", cue.name);
    if (cue.loop) loops += fmt::format("{}\"{}\"", loops.empty() ? "" : ", ", cue.name);
  }
  return fmt::format(R"(// {}

export default {{
  name: "{}",
  cues: [
{}  ],
  loops: [{}],
  bank: "{}",
}};
)",
                     kGeneratedNotice, pack.name, cues, loops, base64(bank));
}

std::string moduleTypes(const PackContent& pack) {
  return fmt::format(R"(// {}

export type Cue ={};

{}declare const pack: {{
  readonly name: "{}";
  readonly cues: readonly Cue[];
  readonly loops: readonly Cue[];
  readonly bank: string;
}};
export default pack;
)",
                     kGeneratedNotice, cueUnion(pack), commentLine("", pack.about), pack.name);
}

std::vector<PlannedFile> moduleFiles(const PackContent& pack) {
  return {wholeFile(modulePath(pack.name), [&pack] { return moduleText(pack); }),
          wholeFile(pack.name + ".d.ts", [&pack] { return moduleTypes(pack); })};
}

}  // namespace

Target jsTarget() {
  return {.name = "js",
          .holdsPlans = true,
          .indexPath = modulePath,
          .listedOn = cueInModule,
          .packFiles = moduleFiles};
}

}  // namespace uisfx::exporting
