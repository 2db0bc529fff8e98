#pragma once

#include <uisfx/uisfx.h>
#include <uisfx/core/result.hpp>
#include <uisfx/engine/outcome.hpp>

#include <exception>
#include <initializer_list>
#include <new>
#include <string_view>

// How what the runtime says, or throws, becomes a result code and a message.
namespace uisfx::c {

/// Makes the parts this thread's last error, without allocating, and returns `code`.
uisfx_result fail(uisfx_result code, std::initializer_list<std::string_view> parts) noexcept;
uisfx_result failForNull(std::string_view argument) noexcept;

/// Sets no message.
uisfx_result codeOf(engine::Outcome outcome) noexcept;
uisfx_result resultOf(engine::Change change) noexcept;
/// A failure is an invalid argument.
uisfx_result resultOf(const Result<>& result) noexcept;
uisfx_result resultOf(const Result<engine::Change>& change) noexcept;

/// Runs a job that allocates.
template <class Job>
uisfx_result guarded(Job job) noexcept {
#ifdef __cpp_exceptions
  try {
    return job();
  } catch (const std::bad_alloc&) {
    return fail(UISFX_ERROR_OUT_OF_MEMORY, {"out of memory"});
  } catch (const std::exception& error) {
    return fail(UISFX_ERROR_INTERNAL, {error.what()});
  } catch (...) {
    return fail(UISFX_ERROR_INTERNAL, {"an exception of an unknown type"});
  }
#else
  return job();
#endif
}

}  // namespace uisfx::c
