#include <uisfx/analysis/picture.hpp>
#include <uisfx/analysis/plot_output.hpp>
#include <uisfx/codec/encode.hpp>
#include <uisfx/mutate/offer_folder.hpp>
#include <uisfx/platform/files.hpp>
#include <uisfx/recipe/bank.hpp>

#include <fmt/format.h>

#include <utility>

namespace uisfx::mutate {
namespace {

constexpr std::string_view kBankName = "variations";
constexpr std::size_t kLargestOutput = 256 << 20;

const Variation& numbered(const Offer& offer, std::size_t number) {
  return number == 0 ? offer.original : offer.variations.at(number - 1);
}

/// A bank holds plans, so it plays every take exactly. A recipe that renamed the cues would give
/// them other noise, and other rules would select them.
std::string bankBytes(const Offer& offer) {
  recipe::Pack pack{.name = std::string(kBankName), .mix = offer.pack.mix};
  for (std::size_t number = 0; number <= offer.variations.size(); ++number) {
    pack.cues.emplace_back(numbered(offer, number).cue).name = labelOf(number);
  }
  const std::vector<std::uint8_t> bytes = orThrow(bank::writeBank(recipe::bankOf(pack)));
  return {bytes.begin(), bytes.end()};
}

bool isOfferedBank(std::string_view file) {
  const std::vector<std::uint8_t> bytes(file.begin(), file.end());
  const auto read = bank::readBank(bytes);
  return read && (*read).info.name == kBankName;
}

bool isOfferedSound(std::string_view file) { return codec::isAsEncoded(file, codec::Format::Wav); }

}  // namespace

std::string labelOf(std::size_t number) {
  return number == 0 ? "original" : fmt::format("v{}", number);
}

OfferFolder::OfferFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
  outputs_.claim("--out", bank(), {"a bank of variations", isOfferedBank, kLargestOutput});
  outputs_.claim("--out", sheet(), analysis::plotOutput());
  // Other programs write WAV files just as we do, so only the bank vouches for them.
  const OutputKind earlier{"the sound of an earlier variation",
                           [vouched = std::filesystem::exists(bank())](std::string_view file) {
                             return vouched && isOfferedSound(file);
                           },
                           kLargestOutput};
  for (std::size_t number = 0; number <= kVariations; ++number) {
    outputs_.claim("--out", sound(number), earlier);
  }
}

std::filesystem::path OfferFolder::sound(std::size_t number) const {
  return folder_ / (labelOf(number) + ".wav");
}

std::filesystem::path OfferFolder::bank() const {
  return folder_ / std::string(kBankName).append(bank::kExtension);
}

std::filesystem::path OfferFolder::sheet() const { return folder_ / "sheet.png"; }

void OfferFolder::write(const Offer& offer, int jobs) const {
  for (const std::filesystem::path& source : offer.pack.files) outputs_.spare(source);
  outputs_.write(bank(), bankBytes(offer));
  const bool loop = offer.original.cue.isLoop();
  std::vector<analysis::SheetTile> tiles;
  for (std::size_t number = 0; number <= offer.variations.size(); ++number) {
    const Pcm& pcm = numbered(offer, number).sound.pcm;
    outputs_.write(sound(number), codec::encode(pcm, codec::Format::Wav, {.loop = loop}));
    tiles.push_back({labelOf(number), pcm, loop});
  }
  for (std::size_t number = tiles.size(); number <= kVariations; ++number) {
    if (mayReplace(sound(number), {"", isOfferedSound, kLargestOutput})) removeFile(sound(number));
  }
  const analysis::SheetOptions options{
      .title = offer.pack.name + " / " + offer.original.cue.name, .columns = 4, .jobs = jobs};
  outputs_.write(sheet(), analysis::encodePng(analysis::plotSheet(tiles, options)));
}

bool OfferFolder::holdsAnotherOffer(const Offer& offer) const {
  return std::filesystem::exists(bank()) && !fileHolds(bank(), bankBytes(offer));
}

}  // namespace uisfx::mutate
