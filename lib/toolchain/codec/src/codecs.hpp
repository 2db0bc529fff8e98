#pragma once

#include <uisfx/codec/encode.hpp>
#include <uisfx/core/audio.hpp>

#include <string>
#include <string_view>

namespace uisfx::codec {

/// Exactly as the options say, whatever the result sounds like.
std::string encodeOnce(const Pcm& pcm, Format format, const EncodeOptions& options);

/// Decodes what it encoded, and tries again with more bits while that clips or clicks.
std::string encodeWithoutFaults(const Pcm& pcm, Format format, EncodeOptions options);

/// With libFLAC itself, because libsndfile refuses most rates above 65,535 Hz.
std::string encodeFlac(const Pcm& pcm);

/// With libopus itself. Through libsndfile a short sound can come back several LU louder or with a
/// step at its end, and the headers outweigh a click's audio.
std::string encodeOpus(const Pcm& pcm, const EncodeOptions& options);

/// Chromium and ffmpeg lose the end of a Vorbis stream whose audio is all on one page, so this
/// makes two of it. fixOggSerial() must follow, for the checksums.
void splitOnlyVorbisPage(std::string& file);

/// Replaces the random serial number that libsndfile gives an Ogg stream with a fixed one.
/// False if the file ends inside a page.
bool fixOggSerial(std::string& file);

/// Makes an MP3 file's gapless header drop `frames` more at each end.
void widenMp3Trim(std::string& file, int frames);

/// Whether an MP3 file starts with LAME's header, and has the checksums that this gives.
bool mp3ChecksumsHold(std::string_view file);

inline std::string littleEndian(std::uint32_t value, int width) {
  std::string bytes;
  for (; width > 0; --width, value >>= 8) bytes += static_cast<char>(value);
  return bytes;
}

/// A sample as a float, with full scale at 1.
inline float floatSample(const Pcm& pcm, std::size_t index) {
  return static_cast<float>(pcm.sample(index)) * (pcm.bits == 16 ? 0x1p-15F : 0x1p-23F);
}

}  // namespace uisfx::codec
