#include "ogg_pages.hpp"

#include <ogg/ogg.h>

#include <algorithm>
#include <numeric>
#include <string_view>

namespace uisfx::exporting {

void fixOggSerial(std::string& file) {
  // The page header's layout is in RFC 3533, section 6.
  constexpr std::size_t kSerialAt = 14;
  constexpr long kLacingAt = 27;
  constexpr std::string_view kSerial = "uisf";

  auto* const bytes = reinterpret_cast<unsigned char*>(file.data());
  for (unsigned char* at = bytes; at < bytes + file.size();) {
    const long headerSize = kLacingAt + at[kLacingAt - 1];
    ogg_page page{at, headerSize, at + headerSize,
                  std::accumulate(at + kLacingAt, at + headerSize, 0L)};
    std::copy(kSerial.begin(), kSerial.end(), at + kSerialAt);
    ogg_page_checksum_set(&page);
    at = page.body + page.body_len;
  }
}

}  // namespace uisfx::exporting
