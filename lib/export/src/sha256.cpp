#include <uisfx/export/sha256.hpp>

// OpenSSL 3's newer calls first load a configuration file and providers, at every start.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/sha.h>

#include <array>

namespace uisfx::exporting {

std::string sha256(std::string_view bytes) {
  SHA256_CTX context;
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256_Init(&context);
  SHA256_Update(&context, bytes.data(), bytes.size());
  SHA256_Final(digest.data(), &context);
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string pcmSha256(const Pcm& pcm) {
  return sha256({reinterpret_cast<const char*>(pcm.bytes.data()), pcm.bytes.size()});
}

}  // namespace uisfx::exporting
