#pragma once

#include <uisfx/codec/decode.hpp>
#include <uisfx/core/units.hpp>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "meanings.hpp"

namespace uisfx::importing {

/// A file's sound, ready to be copied in.
struct Sound {
  std::filesystem::path source;
  std::string flac;
  int sampleRate = 0;
  std::size_t frames = 0;
  int sourceBits = 0;   ///< 0 if it was lossy.
  Decibels turnedDown;  ///< To fit under full scale.
  std::optional<codec::LoopPoints> loop;
  std::vector<std::string> notes;

  // What stays when a sound is saved in another format.
  Seconds spread;  ///< The standard deviation of its energy in time.
  Hertz pitch;     ///< The root mean square of its frequencies.

  /// 0 for a one-shot.
  Seconds loopLength() const;
};

/// Reads a file and trims it, unless it loops. `meaning` may be null. Throws Error.
Sound prepareSound(const std::filesystem::path& file, const Meaning* meaning);

/// Whether two files that have one name are one sound, perhaps in two formats.
bool areOneSound(const Sound& one, const Sound& other);

}  // namespace uisfx::importing
