#pragma once

#include <span>
#include <string>
#include <vector>

#include "inspector.hpp"
#include "session.hpp"

// What the page is told, as JSON. page/types.d.ts describes each of these.
namespace uisfx::studio {

/// `revisions` has a number for each pack, which changes whenever the pack does.
std::string stateJson(Session& session, std::span<const int> revisions);
/// Takes the engine's unread notices. Empty if there are none.
std::string activityJson(engine::Engine& engine);

/// `saved` tells which cues have unsaved changes.
std::string cuesJson(const recipe::Pack& pack, const recipe::Pack& saved);
std::string thumbnailsJson(const recipe::Pack& pack, std::span<const Outline> outlines);
std::string findingsJson(const analysis::LintReport& report);
std::string soundJson(const recipe::Cue& cue, std::size_t slices);
std::string controlsJson(EditedPack& pack, const std::string& cue);
std::string editsJson(std::span<const Edit> edits);

}  // namespace uisfx::studio
