#include <uisfx/recipe/compiler.hpp>

#include <string>

#include "fuzzer.hpp"

void fuzz(std::string_view input) {
  using namespace uisfx;
  // A recipe can name files. Without a slash, plain or escaped, it stays in the scratch folder.
  std::string letters(input);
  std::erase(letters, '\0');
  for (const std::string_view slash : {"/", "\\x", "\\u", "\\U"}) {
    if (letters.find(slash) != std::string::npos) return;
  }
  const std::string file = "input.yaml";
  const recipe::Compiler compiler({".", ".", {{file, std::string(input)}}});
  const recipe::Compilation result = compiler.tryCompile(file);
  require(result.pack || !result.diagnostics.empty(), "a refusal gives a reason");
  require(toText(result.diagnostics).find('\x1B') == std::string::npos, "messages are plain text");
  toJson(result.diagnostics);
  if (!result.pack) return;

  for (const recipe::Cue& cue : result.pack->cues) {
    const synth::Plan& plan = cue.takes.back();
    require(durationOf(plan) <= synth::kLongestSound, "a sound fits its limit");
    require(!plan.parts.empty(), "a sound has notes");
  }
  const recipe::Explanation explanation = compiler.explain(file, result.pack->cues.back().name);
  toText(explanation, true);
  toJson(explanation);
}
