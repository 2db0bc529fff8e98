#include <uisfx/core/error.hpp>
#include <uisfx/platform/encodings.hpp>

#include <iconv.h>

#include <cstdint>

namespace uisfx {

std::string convertText(std::string_view& bytes, const char* from, const char* to) {
  iconv_t converter = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw Error(std::string("this system cannot convert ") + from + " to " + to);
  }
  std::string converted(bytes.size() * 2, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = converted.data();
  std::size_t inLeft = bytes.size();
  std::size_t outLeft = converted.size();
  iconv(converter, &in, &inLeft, &out, &outLeft);
  iconv_close(converter);
  converted.resize(converted.size() - outLeft);
  bytes.remove_prefix(bytes.size() - inLeft);
  return converted;
}

}  // namespace uisfx
