#include <uisfx/bank/bank.hpp>

#include <algorithm>
#include <array>

#include "bank/sealing.hpp"
#include "fuzzer.hpp"

namespace {

using namespace uisfx;

void synthesizeWhatIsCheap(const bank::Bank& bank, int sampleRate) {
  // In samples of one sine partial. Mastering costs about 30 for each sample of the sound.
  double left = 4e6;
  for (std::size_t cue = 0; cue < bank.takes.size(); ++cue) {
    double cost = 0;
    for (const synth::Plan& take : bank.takes[cue]) {
      const Seconds length = durationOf(take) + take.loop.value_or(Seconds{});
      cost += (workOf(take) + 30 * length.value) * sampleRate;
    }
    if (cost > left) continue;
    left -= cost;
    const std::vector<Audio> takes = synthesizeCue(bank, cue, sampleRate);
    require(takes.size() == bank.takes[cue].size(), "each take gives a sound");
    for (const Audio& take : takes) {
      require(take.channels.size() == 1 || take.channels.size() == 2, "a sound is mono or stereo");
      require(take.frames() <= toFrames(synth::kLongestSound + Seconds{1}, sampleRate),
              "a sound fits its limit");
    }
  }
}

}  // namespace

void fuzz(std::string_view input) {
  std::vector<std::uint8_t> bytes(input.begin(), input.end());
  const Result<bank::Bank> asItCame = bank::readBank(bytes);
  require(asItCame || !asItCame.failure().message.empty(), "a refusal gives a reason");
  if (bytes.size() < test::kBankHeaderSize) return;

  // The checksum is about to be replaced, so its first byte is free to choose the rate.
  constexpr std::array kRates{8000, 8000, 11025, 44100, 48000, 192000};
  const int rate = kRates[bytes[test::kChecksumAt] % kRates.size()];
  test::reseal(bytes);
  const Result<bank::Bank> read = bank::readBank(bytes);
  if (!read) {
    const auto isPlain = [](char letter) { return letter >= ' ' && letter <= '~'; };
    require(std::ranges::all_of(read.failure().message, isPlain), "messages are plain text");
    return;
  }
  const auto written = bank::writeBank(*read);
  require(static_cast<bool>(written), "what can be read can be written");
  const Result<bank::Bank> again = bank::readBank(*written);
  require(again && again->takes == read->takes && again->info.mix == read->info.mix,
          "a bank survives being written and read");
  synthesizeWhatIsCheap(*read, rate);
}
