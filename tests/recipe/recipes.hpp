#pragma once

#include <uisfx/recipe/compiler.hpp>

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace uisfx::test {

inline std::string joined(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) text += part;
  return text;
}

/// A pack's first four lines: no catalog, and three instruments that differ in their wave.
inline const std::string kBare =
    "catalog: none\n"
    "instruments:\n"
    "  {default: {layers: [osc: {wave: sine}]}, saw: {layers: [osc: {wave: saw}]},\n"
    "   alarm: {layers: [osc: {wave: pulse}]}}\n";

/// Compiles text as the file test.yaml, with only the built-in packs around it.
inline recipe::Compilation tryText(const std::string& text) {
  const std::string file = "no-folder/test.yaml";
  return recipe::Compiler({"no-folder", sourceDir() / "packs", {{file, text}}}).tryCompile(file);
}

inline recipe::Pack require(recipe::Compilation result) {
  if (!result.pack) throw document::InvalidFile(result.diagnostics);
  return *std::move(result.pack);
}

inline recipe::Pack compileText(const std::string& text) { return require(tryText(text)); }

inline recipe::Compilation tryFile(const Sandbox& sandbox, const std::string& pack) {
  const recipe::Compiler compiler({sandbox.path() / "packs", sourceDir() / "packs"});
  return compiler.tryCompile(recipe::looksLikePath(pack) ? (sandbox.path() / pack).string() : pack);
}

inline recipe::Pack compileFile(const Sandbox& sandbox, const std::string& pack) {
  return require(tryFile(sandbox, pack));
}

/// The text of a compilation's one diagnostic, or else something that no test expects.
inline std::string onlyProblem(const recipe::Compilation& result) {
  const std::string text = toText(result.diagnostics);
  UNSCOPED_INFO(text);
  return result.diagnostics.size() == 1 ? text : std::to_string(result.diagnostics.size());
}

inline std::vector<synth::Note> notesOf(const recipe::Cue& cue, std::size_t take = 0) {
  std::vector<synth::Note> notes;
  for (const synth::Part& part : cue.takes.at(take).parts) {
    notes.insert(notes.end(), part.notes.begin(), part.notes.end());
  }
  return notes;
}

/// "default saw", in the order of the cue's parts.
inline std::string instrumentsOf(const recipe::Cue& cue) {
  std::string names;
  for (const auto& each : cue.origin.instruments) names += (names.empty() ? "" : " ") + each.name;
  return names;
}

inline std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (std::size_t count = 0; count < times; ++count) all += text;
  return all;
}

}  // namespace uisfx::test
