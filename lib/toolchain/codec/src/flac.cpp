#include <uisfx/core/error.hpp>

#include "codecs.hpp"

#include <FLAC/stream_encoder.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <utility>

namespace uisfx::codec {
namespace {

struct FlacOutput {
  std::string bytes;
  std::size_t position = 0;

  static FLAC__StreamEncoderWriteStatus write(const FLAC__StreamEncoder*, const FLAC__byte* from,
                                              std::size_t count, std::uint32_t, std::uint32_t,
                                              void* self) {
    auto& [bytes, position] = *static_cast<FlacOutput*>(self);
    bytes.replace(position, count, reinterpret_cast<const char*>(from), count);
    position += count;
    return FLAC__STREAM_ENCODER_WRITE_STATUS_OK;
  }

  static FLAC__StreamEncoderSeekStatus seek(const FLAC__StreamEncoder*, FLAC__uint64 to,
                                            void* self) {
    static_cast<FlacOutput*>(self)->position = to;
    return FLAC__STREAM_ENCODER_SEEK_STATUS_OK;
  }

  static FLAC__StreamEncoderTellStatus tell(const FLAC__StreamEncoder*, FLAC__uint64* at,
                                            void* self) {
    *at = static_cast<FlacOutput*>(self)->position;
    return FLAC__STREAM_ENCODER_TELL_STATUS_OK;
  }
};

}  // namespace

std::string encodeFlac(const Pcm& pcm) {
  FlacOutput output;
  const std::unique_ptr<FLAC__StreamEncoder, decltype(&FLAC__stream_encoder_delete)> owner(
      FLAC__stream_encoder_new(), FLAC__stream_encoder_delete);
  FLAC__StreamEncoder* const encoder = owner.get();
  if (encoder == nullptr) throw std::bad_alloc();
  FLAC__stream_encoder_set_channels(encoder, pcm.channels);
  FLAC__stream_encoder_set_bits_per_sample(encoder, pcm.bits);
  FLAC__stream_encoder_set_sample_rate(encoder, pcm.sampleRate);
  FLAC__stream_encoder_set_streamable_subset(encoder,
                                             FLAC__format_sample_rate_is_subset(pcm.sampleRate));
  bool good = FLAC__stream_encoder_init_stream(encoder, FlacOutput::write, FlacOutput::seek,
                                               FlacOutput::tell, nullptr,
                                               &output) == FLAC__STREAM_ENCODER_INIT_STATUS_OK;
  std::array<FLAC__int32, 8192> block;
  for (std::size_t start = 0; good && start < pcm.samples(); start += block.size()) {
    const std::size_t count = std::min(block.size(), pcm.samples() - start);
    for (std::size_t at = 0; at < count; ++at) block[at] = pcm.sample(start + at);
    good = FLAC__stream_encoder_process_interleaved(encoder, block.data(), count / pcm.channels);
  }
  if (!good || !FLAC__stream_encoder_finish(encoder)) {
    throw Error(std::string("cannot encode FLAC: ") +
                FLAC__stream_encoder_get_resolved_state_string(encoder));
  }
  return std::move(output.bytes);
}

}  // namespace uisfx::codec
