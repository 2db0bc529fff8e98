#include "surround.hpp"

#include <string>
#include <string_view>

namespace uisfx::codec {
namespace {

// A layout has a letter for each channel: L and R in front, l and r around, C in the middle, and E
// for low-frequency effects.
char letterOf(int position) {
  switch (position) {
    case SF_CHANNEL_MAP_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT_OF_CENTER:
      return 'L';
    case SF_CHANNEL_MAP_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT_OF_CENTER:
      return 'R';
    case SF_CHANNEL_MAP_REAR_LEFT:
    case SF_CHANNEL_MAP_SIDE_LEFT:
      return 'l';
    case SF_CHANNEL_MAP_REAR_RIGHT:
    case SF_CHANNEL_MAP_SIDE_RIGHT:
      return 'r';
    case SF_CHANNEL_MAP_LFE:
      return 'E';
    default:
      return 'C';
  }
}

std::string layoutOf(const SoundFile& file) {
  using Layouts = std::array<std::string_view, 6>;
  constexpr Layouts kFlacOrder{"LRC", "LRlr", "LRClr", "LRCElr", "LRCEClr", "LRCElrlr"};
  constexpr Layouts kOggOrder{"LCR", "LRlr", "LCRlr", "LCRlrE", "LCRlrCE", "LCRlrlrE"};
  std::vector<int> positions(file.info().channels, SF_CHANNEL_MAP_INVALID);
  const bool stated = sf_command(file.get(), SFC_GET_CHANNEL_MAP_INFO, positions.data(),
                                 static_cast<int>(positions.size() * sizeof(int))) == SF_TRUE;
  if (!stated && positions.size() - 3 < kFlacOrder.size()) {
    const bool ogg = (file.info().format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
    return std::string((ogg ? kOggOrder : kFlacOrder)[positions.size() - 3]);
  }
  std::string layout;
  for (const int position : positions) layout += letterOf(position);
  return layout;
}

}  // namespace

StereoMix::StereoMix(const SoundFile& file) {
  constexpr float kHalfPower = 0.70710678F;
  for (const char letter : layoutOf(file)) {
    const auto gainOn = [letter](char front, char around) {
      if (letter == front) return 1.0F;
      return letter == around || letter == 'C' ? kHalfPower : 0.0F;
    };
    gains_.push_back({gainOn('L', 'l'), gainOn('R', 'r')});
  }
}

std::vector<float> StereoMix::of(std::span<const float> samples) const {
  std::vector<float> stereo(samples.size() / gains_.size() * 2);
  for (std::size_t at = 0; at < samples.size(); ++at) {
    const std::size_t frame = at / gains_.size();
    const auto [left, right] = gains_[at % gains_.size()];
    stereo[2 * frame] += left * samples[at];
    stereo[2 * frame + 1] += right * samples[at];
  }
  return stereo;
}

}  // namespace uisfx::codec
