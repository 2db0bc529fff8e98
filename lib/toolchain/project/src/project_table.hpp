#pragma once

#include <uisfx/document/table.hpp>
#include <uisfx/project/project.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

// What a project file says, before its paths are resolved.
namespace uisfx::project {

inline constexpr int kProjectFormat = 1;

using Words = std::vector<document::Located<std::string>>;

struct OutputSpec {
  std::string out;
  Words packs;
  Words cues;
  const exporting::Target* target = exporting::targets().data();
  std::vector<codec::Format> formats;
  double quality = codec::kDefaultQuality;
  int rate = synth::RenderSettings{}.sampleRate;
  int bits = synth::RenderSettings{}.bits;
  std::optional<int> channels;
  bool prune = false;
};

struct ProjectSpec {
  int format = kProjectFormat;
  std::string packs = "packs";
  std::string golden = "golden";
  std::map<std::string, OutputSpec> outputs;
};

const document::Type<ProjectSpec>& projectType();

}  // namespace uisfx::project
