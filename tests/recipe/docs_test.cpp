#include <string>
#include <vector>

#include "code_blocks.hpp"
#include "recipes.hpp"

using namespace uisfx;
using namespace uisfx::test;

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
