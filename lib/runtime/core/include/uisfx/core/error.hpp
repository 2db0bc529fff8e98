#pragma once

#include <uisfx/core/result.hpp>

#include <stdexcept>
#include <utility>

namespace uisfx {

/// The job cannot be done. The message names the cause and is fit to show to a user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The edge between the runtime half and code that uses exceptions.
template <class T>
T orThrow(Result<T> result) {
  if (!result) throw Error(result.failure().message);
  return std::move(*result);
}

}  // namespace uisfx
