#include <uisfx/platform/files.hpp>

#include <sstream>
#include <string>
#include <vector>

#include "recipes.hpp"

using namespace uisfx;
using namespace uisfx::test;

namespace {

struct CodeBlock {
  std::string language;
  std::vector<std::string> lines;

  std::string text() const {
    std::string all;
    for (const std::string& line : lines) all += line + "\n";
    return all;
  }
};

std::vector<CodeBlock> codeBlocksOf(const std::string& page) {
  std::istringstream text(readFile(sourceDir() / "docs" / page, 1 << 20));
  std::vector<CodeBlock> blocks;
  bool inside = false;
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with("```")) {
      inside = !inside;
      if (inside) blocks.push_back({line.substr(3)});
    } else if (inside) {
      blocks.back().lines.push_back(line);
    }
  }
  return blocks;
}

/// What is meant for speakers goes to a file, and the interactive player plays one cue.
std::string withoutSpeakers(const std::string& command) {
  if (!command.starts_with("uisfx-preview")) return command;
  const std::size_t watch = command.find("--watch");
  return command.substr(0, watch) + (watch == std::string::npos ? "" : "success") +
         " --out listen.wav";
}

}  // namespace

TEST_CASE("The tutorial works from top to bottom") {
  const Sandbox sandbox;
  const std::string identity =
      "export GIT_CONFIG_GLOBAL=/dev/null GIT_{AUTHOR,COMMITTER}_{NAME,EMAIL}=test\n";
  for (const CodeBlock& block : codeBlocksOf("tutorial.md")) {
    if (block.language == "yaml") {
      sandbox.write("packs/acme.yaml", sandbox.read("packs/acme.yaml") + block.text());
      continue;
    }
    for (const std::string& command : block.lines) {
      const Finished run = sandbox.run(identity + withoutSpeakers(command));
      CAPTURE(command, run.out, run.err);
      REQUIRE(run.status == (command.ends_with("# exits with 1") ? 1 : 0));
      CHECK_THAT(run.err, !ContainsSubstring("warning:"));
    }
  }
  CHECK(instrumentsOf(compileFile(sandbox, "acme").at("success")).starts_with("bell"));
  CHECK(sandbox.exists("dist/acme/deploy-done.wav"));
  CHECK(sandbox.exists("dist/acme/takes/typing-6.wav"));
  CHECK_THAT(sandbox.read("success.png").substr(0, 4), ContainsSubstring("PNG"));
  CHECK_THAT(sandbox.read("changes.html"), ContainsSubstring("error"));
  CHECK(sandbox.run("git show --format= --name-only").out == "golden/acme.json\npacks/acme.yaml\n");
}

TEST_CASE("The manual's recipes compile, and its error reads as shown") {
  const std::vector<CodeBlock> blocks = codeBlocksOf("recipes.md");
  for (const char* page : {"recipes.md", "phrases.md"}) {
    for (const CodeBlock& block : codeBlocksOf(page)) {
      if (block.language == "yaml") CHECK(toText(compileText(block.text()).warnings).empty());
    }
  }
  const Sandbox sandbox;
  sandbox.write("packs/acme.yaml", blocks.front().text());
  CHECK(sandbox.run("sed -i 's/{decay: 6ms/{decy: 6ms/' packs/*; uisfx-recipe list acme").err ==
        blocks.back().text());
}
