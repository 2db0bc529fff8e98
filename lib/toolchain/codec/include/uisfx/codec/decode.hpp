#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/core/units.hpp>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

// Each function is thread-safe and throws an Error that names the file. All but readRecording()
// take only mono or stereo.
namespace uisfx::codec {

inline constexpr Seconds kLongestDecoded{600};

/// A file of any Format; `name` is for messages. Lossless 16- and 24-bit samples come back
/// unchanged, and all others as 24-bit.
Pcm decodePcm(std::string_view bytes, const std::string& name, Seconds longest = kLongestDecoded);
Pcm readPcm(const std::filesystem::path& path);

/// A recording in a lossless format (WAV, RF64, Wave64, FLAC, AIFF, CAF) of any rate and depth.
/// Lossy files are refused, because their decoders differ between machines. For one thread.
class RecordingFile {
 public:
  RecordingFile(const std::filesystem::path& path, Seconds longest);
  ~RecordingFile();

  int sampleRate() const;
  /// Unset for a FLAC file that was written to a pipe.
  std::optional<std::size_t> frames() const;

  /// Call it once, and not after read().
  Audio readAll();
  /// Decodes no more than it must. The frames must be within frames().
  Audio read(std::size_t first, std::size_t count);

 private:
  std::unique_ptr<class Decoder> decoder_;
};

/// The whole of a RecordingFile.
Audio readLosslessAudio(const std::filesystem::path& path, Seconds longest);

/// From its first frame to the one past its last.
struct LoopPoints {
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct Recording {
  Audio audio;                     ///< Mono or stereo. A float or lossy file can pass full scale.
  int channels = 1;                ///< In the file. More than two are mixed down to stereo.
  int bits = 0;                    ///< Of an integer or float sample; 0 for a lossy format.
  std::optional<LoopPoints> loop;  ///< The first that the file marks, if it lies within the sound.
};

/// A file in any format that libsndfile reads. Machines decode the lossy ones differently, so the
/// samples must not reach a plan unless they are first stored.
Recording readRecording(const std::filesystem::path& path, Seconds longest);

}  // namespace uisfx::codec
