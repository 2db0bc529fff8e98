#pragma once

#include <uisfx/core/audio.hpp>

#include <memory>
#include <string>
#include <string_view>

namespace uisfx::codec {

/// 64 lower-case hexadecimal digits.
std::string sha256(std::string_view bytes);

/// Hashes bytes that come in pieces.
class Sha256 {
 public:
  Sha256();
  ~Sha256();
  Sha256(const Sha256&) = delete;
  Sha256& operator=(const Sha256&) = delete;

  void add(std::string_view bytes);
  /// The sha256() of what was added since the last call.
  std::string finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The hash of the interleaved little-endian samples, as manifests and golden files hold it.
std::string pcmSha256(const Pcm& pcm);

}  // namespace uisfx::codec
