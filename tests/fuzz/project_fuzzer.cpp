#include <uisfx/document/diagnostics.hpp>
#include <uisfx/project/project.hpp>

#include "fuzzer.hpp"

void fuzz(std::string_view input) {
  using namespace uisfx;
  project::Project read;
  try {
    read = project::parseProject("../uisfx.yaml", input);
  } catch (const document::InvalidFile& invalid) {
    require(!invalid.diagnostics().empty(), "a refusal has a reason");
    return;
  }
  for (const project::Output& output : read.outputs) {
    require(output.folder.is_absolute() || *output.folder.begin() == "..",
            "paths start at the file");
    require(output.settings.bits == 16 || output.settings.bits == 24, "the depth can be rendered");
    chooseFormats(*output.target, output.formats, output.settings.sampleRate);
  }
}
