#pragma once

#include <uisfx/golden/suite.hpp>
#include <uisfx/platform/outputs.hpp>

#include <string>
#include <string_view>
#include <vector>

// A verdict in words, for people and for CI systems.
namespace uisfx::golden {

/// What holds for a whole pack, such as "the synthesizer revision changed"; often empty.
std::string remarkOn(const PackVerdict& pack);

/// "hover" for a cue, and otherwise as in "bus master".
std::string subjectOf(const RuleChange& change);

/// "3 changed, 1 new, 2 rule changes, 77 unchanged".
std::string tally(const Verdict& verdict);

/// The shell commands that accept what a check found, and that show it.
std::string acceptCommand(const Selection& selection, const Verdict& verdict);
std::string reviewCommand(const Selection& selection);

std::string toJson(const Verdict& verdict, std::string_view accept);
/// A test suite for each pack, and a test case for each sound.
std::string toJunit(const Verdict& verdict, std::string_view accept);
/// Short enough for a pull-request comment.
std::string toMarkdown(const Verdict& verdict, std::string_view accept);

OutputKind junitOutput();
OutputKind markdownOutput();

}  // namespace uisfx::golden
