#include <uisfx/core/error.hpp>
#include <uisfx/platform/entropy.hpp>

#include <sys/random.h>

namespace uisfx {

std::uint64_t unguessableBits() {
  std::uint64_t bits = 0;
  if (getentropy(&bits, sizeof bits) != 0) throw Error("the system has no random numbers");
  return bits;
}

}  // namespace uisfx
