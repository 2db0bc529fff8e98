#include <uisfx/core/names.hpp>

#include <cstdlib>

namespace uisfx {

bool isValidName(std::string_view name) {
  return !name.empty() && name.size() <= kLongestName &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
}

std::string digitsOf(std::int64_t number) {
  std::string digits;
  for (std::int64_t rest = number; rest != 0 || digits.empty(); rest /= 10) {
    digits.insert(0, 1, static_cast<char>('0' + std::abs(rest % 10)));
  }
  if (number < 0) digits.insert(0, 1, '-');
  return digits;
}

}  // namespace uisfx
