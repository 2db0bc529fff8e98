#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/platform/outputs.hpp>

#include <string>

// The files that --out and --trace write.
namespace uisfx::preview {

/// A float WAV file with a mark that tells it from a recording.
std::string encodeMixdown(const Audio& mix);

OutputKind mixdownOutput();
OutputKind traceOutput();

}  // namespace uisfx::preview
