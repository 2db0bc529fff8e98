#pragma once

#include <string>
#include <utility>
#include <variant>

// How the runtime half, which throws nothing, says that a job cannot be done.
namespace uisfx {

/// The message names the cause and is fit to show to a user.
struct Failure {
  std::string message;
};

/// A value, or why there is none. `Result<>` is for a job that gives nothing.
template <class T = std::monostate>
class [[nodiscard]] Result {
 public:
  Result() = default;
  Result(T value) : held_(std::move(value)) {}
  Result(Failure failure) : held_(std::move(failure)) {}

  explicit operator bool() const { return held_.index() == 0; }
  T& operator*() { return *std::get_if<T>(&held_); }
  const T& operator*() const { return *std::get_if<T>(&held_); }
  T* operator->() { return std::get_if<T>(&held_); }
  const T* operator->() const { return std::get_if<T>(&held_); }
  const Failure& failure() const { return *std::get_if<Failure>(&held_); }

 private:
  std::variant<T, Failure> held_;
};

}  // namespace uisfx
