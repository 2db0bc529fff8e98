#include <uisfx/core/error.hpp>

#include "codecs.hpp"

#include <ogg/ogg.h>
#include <opus.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <new>
#include <numeric>
#include <string_view>

namespace uisfx::codec {
namespace {

constexpr int kOggSerial = 0x66736975;
// The page header's layout is in RFC 3533, section 6.
constexpr std::size_t kFlagsAt = 5;
constexpr std::size_t kSerialAt = 14;
constexpr std::size_t kSequenceAt = 18;
constexpr long kLacingAt = 27;

constexpr int kOpusFrame = 960;
/// Players skip this stretch, in which the codec settles on silence or on the end of the loop.
/// Firefox keeps the padding at the end of a file that skips a whole packet or more.
constexpr int kOpusPreSkip = kOpusFrame - 1;

class OggWriter {
 public:
  OggWriter() { ogg_stream_init(&stream_, kOggSerial); }
  ~OggWriter() { ogg_stream_clear(&stream_); }
  OggWriter(const OggWriter&) = delete;
  OggWriter& operator=(const OggWriter&) = delete;

  void add(std::string_view data, std::int64_t granule, bool last = false) {
    ogg_packet packet{.packet = reinterpret_cast<unsigned char*>(const_cast<char*>(data.data())),
                      .bytes = std::ssize(data),
                      .e_o_s = last,
                      .granulepos = granule};
    if (ogg_stream_packetin(&stream_, &packet) != 0) throw std::bad_alloc();
  }

  /// Ends the page in hand, and gives the file so far.
  const std::string& flush() {
    for (ogg_page page; ogg_stream_flush(&stream_, &page) != 0;) {
      bytes_.append(reinterpret_cast<const char*>(page.header), page.header_len);
      bytes_.append(reinterpret_cast<const char*>(page.body), page.body_len);
    }
    return bytes_;
  }

 private:
  ogg_stream_state stream_;
  std::string bytes_;
};

/// The two header packets of RFC 7845, section 5, each on a page of its own.
void addOpusHeaders(OggWriter& ogg, int channels, int preSkip) {
  ogg.add("OpusHead\1" + littleEndian(channels, 1) + littleEndian(preSkip, 2) +
              littleEndian(kOpusRate, 4) + littleEndian(0, 3),
          0);
  ogg.flush();
  ogg.add("OpusTags" + littleEndian(5, 4) + "uisfx" + littleEndian(0, 4), 0);
  ogg.flush();
}

/// Cancels libopus's 3 Hz high-pass filter, whose tail would end a thump on an offset.
class DcFilterInverse {
 public:
  float operator()(float sample) {
    constexpr float kCoefficient = 6.3F * 3 / kOpusRate;
    const float raised = sample + mean_;
    mean_ += kCoefficient * sample;
    return raised;
  }

 private:
  float mean_ = 0;
};

void requireOpus(int code) {
  if (code < 0) throw Error(std::string("cannot encode Opus: ") + opus_strerror(code));
}

}  // namespace

int opusBitrate(double quality, int channels) {
  // The encoder takes this as a guide, and gives tones and attacks a good deal more.
  constexpr double kMonoBitrate = 36000;
  const double mono = kMonoBitrate * std::exp2((quality - kDefaultQuality) / 3);
  return static_cast<int>(channels == 1 ? mono : 1.5 * mono);
}

std::string encodeOpus(const Pcm& pcm, const EncodeOptions& options) {
  if (pcm.sampleRate != kOpusRate) throw Error("cannot encode Opus: the sound is not at 48 kHz");
  int code = 0;
  // This application keeps it from ever switching to its speech codec.
  const std::unique_ptr<OpusEncoder, decltype(&opus_encoder_destroy)> encoder(
      opus_encoder_create(kOpusRate, pcm.channels, OPUS_APPLICATION_RESTRICTED_LOWDELAY, &code),
      opus_encoder_destroy);
  requireOpus(code);
  opus_encoder_ctl(encoder.get(), OPUS_SET_BITRATE(opusBitrate(options.quality, pcm.channels)));
  opus_encoder_ctl(encoder.get(), OPUS_SET_VBR_CONSTRAINT(0));
  int delay = 0;
  opus_encoder_ctl(encoder.get(), OPUS_GET_LOOKAHEAD(&delay));

  const auto samples = static_cast<std::int64_t>(pcm.samples());
  const int leadIn = kOpusPreSkip - delay;
  const std::int64_t end = kOpusPreSkip + samples / pcm.channels;
  OggWriter ogg;
  addOpusHeaders(ogg, pcm.channels, kOpusPreSkip);

  std::array<DcFilterInverse, 2> inverses;
  std::array<float, 2 * kOpusFrame> block;
  std::array<unsigned char, 1500> packet;
  for (std::int64_t start = 0; start < end; start += kOpusFrame) {
    for (int at = 0; at < kOpusFrame * pcm.channels; ++at) {
      std::int64_t index = (start - leadIn) * pcm.channels + at;
      if (options.loop && samples > 0) index = (index % samples + samples) % samples;
      block[at] =
          inverses[at % pcm.channels](index >= 0 && index < samples ? floatSample(pcm, index) : 0);
    }
    const int size =
        opus_encode_float(encoder.get(), block.data(), kOpusFrame, packet.data(), packet.size());
    requireOpus(size);
    ogg.add({reinterpret_cast<const char*>(packet.data()), static_cast<std::size_t>(size)},
            std::min(start + kOpusFrame, end), start + kOpusFrame >= end);
  }
  return ogg.flush();
}

void splitOnlyVorbisPage(std::string& file) {
  const auto byteAt = [&](std::size_t at) -> std::size_t {
    return static_cast<std::uint8_t>(file.at(at));
  };
  const auto segmentsOf = [&](std::size_t page) { return byteAt(page + kLacingAt - 1); };
  const auto bodyOf = [&](std::size_t page) { return page + kLacingAt + segmentsOf(page); };
  const auto startOf = [&](std::size_t page, std::size_t segment) {
    std::size_t at = bodyOf(page);
    while (segment > 0) at += byteAt(page + kLacingAt + --segment);
    return at;
  };
  constexpr std::size_t kContinues = 255;
  // Three packets of headers, which end a page.
  std::size_t page = 0;
  for (int packets = 0; packets < 3; page = startOf(page, segmentsOf(page))) {
    for (std::size_t at = page + kLacingAt; at < bodyOf(page); ++at)
      packets += byteAt(at) != kContinues;
  }
  const std::size_t segments = segmentsOf(page);
  if (startOf(page, segments) < file.size()) return;

  // The first two packets decode to a quarter of their blocks. libvorbis gives a packet's second
  // bit to the choice between the two block sizes, whose exponents are in the first header.
  const std::size_t exponents = byteAt(bodyOf(0) + 28);
  std::size_t cut = 0;
  std::size_t frames = 0;
  for (int packet = 0; packet < 2; ++packet) {
    const bool isLong = (byteAt(startOf(page, cut)) & 2) != 0;
    frames += (std::size_t{1} << (isLong ? exponents >> 4 : exponents & 15)) / 4;
    while (byteAt(page + kLacingAt + cut) == kContinues) ++cut;
    if (++cut == segments) return;
  }

  const auto pageOf = [&](std::size_t from, std::size_t to) {
    return file.substr(page, kLacingAt - 1) + littleEndian(to - from, 1) +
           file.substr(page + kLacingAt + from, to - from) +
           file.substr(startOf(page, from), startOf(page, to) - startOf(page, from));
  };
  std::string first = pageOf(0, cut);
  std::string second = pageOf(cut, segments);
  // No end-of-stream flag, and then its own granule position.
  first.replace(kFlagsAt, 9, '\0' + littleEndian(frames, 8));
  ++second[kSequenceAt];
  file.replace(page, std::string::npos, first + second);
}

bool fixOggSerial(std::string& file) {
  const std::string serial = littleEndian(kOggSerial, 4);

  auto* at = reinterpret_cast<unsigned char*>(file.data());
  for (const unsigned char* const end = at + file.size(); at < end;) {
    if (end - at < kLacingAt || end - at < kLacingAt + at[kLacingAt - 1]) return false;
    const long headerSize = kLacingAt + at[kLacingAt - 1];
    ogg_page page{at, headerSize, at + headerSize,
                  std::accumulate(at + kLacingAt, at + headerSize, 0L)};
    if (end - page.body < page.body_len) return false;
    std::copy(serial.begin(), serial.end(), at + kSerialAt);
    ogg_page_checksum_set(&page);
    at = page.body + page.body_len;
  }
  return true;
}

}  // namespace uisfx::codec
