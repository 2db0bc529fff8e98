#include "results.hpp"

#include <uisfx/core/version.hpp>

#include <algorithm>
#include <array>

namespace uisfx::c {
namespace {

thread_local std::array<char, 512> lastError{};

/// In the order of engine::Outcome.
constexpr std::array kOutcomeCodes{UISFX_OK,
                                   UISFX_ERROR_UNKNOWN_CUE,
                                   UISFX_ERROR_NOT_LOADED,
                                   UISFX_ERROR_INVALID_OPTIONS,
                                   UISFX_DISABLED,
                                   UISFX_COOLDOWN,
                                   UISFX_OUT_OF_RANGE,
                                   UISFX_ALREADY_PLAYING,
                                   UISFX_CUE_LIMIT,
                                   UISFX_CATEGORY_LIMIT,
                                   UISFX_OUTRANKED,
                                   UISFX_NO_FREE_VOICE,
                                   UISFX_ERROR_QUEUE_FULL,
                                   UISFX_SCHEDULED};
static_assert(kOutcomeCodes.size() == engine::kOutcomeCount);

bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

}  // namespace

uisfx_result fail(uisfx_result code, std::initializer_list<std::string_view> parts) noexcept {
  // A part may be the last error itself, passed back as a name.
  decltype(lastError) message{};
  std::size_t length = 0;
  for (const std::string_view part : parts) {
    std::size_t fits = std::min(part.size(), message.size() - 1 - length);
    while (fits > 0 && fits < part.size() && continuesCharacter(part[fits])) --fits;
    std::copy_n(part.begin(), fits, message.data() + length);
    length += fits;
    if (fits < part.size()) break;
  }
  lastError = message;
  return code;
}

uisfx_result failForNull(std::string_view argument) noexcept {
  return fail(UISFX_ERROR_INVALID_ARGUMENT, {"`", argument, "` is NULL"});
}

uisfx_result codeOf(engine::Outcome outcome) noexcept {
  return kOutcomeCodes[static_cast<std::size_t>(outcome)];
}

uisfx_result resultOf(engine::Change change) noexcept {
  if (change == engine::Change::QueueFull) {
    return fail(UISFX_ERROR_QUEUE_FULL,
                {"the queue is full of commands that wait for uisfx_render(); render first, or "
                 "raise the config's `queue`"});
  }
  return change == engine::Change::Done ? UISFX_OK : UISFX_IGNORED;
}

uisfx_result resultOf(const Result<>& result) noexcept {
  return result ? UISFX_OK : fail(UISFX_ERROR_INVALID_ARGUMENT, {result.failure().message});
}

uisfx_result resultOf(const Result<engine::Change>& change) noexcept {
  return change ? resultOf(*change)
                : fail(UISFX_ERROR_INVALID_ARGUMENT, {change.failure().message});
}

}  // namespace uisfx::c

const char* uisfx_last_error() { return uisfx::c::lastError.data(); }

const char* uisfx_result_name(uisfx_result result) {
  using namespace uisfx;
  switch (result) {
      // clang-format off
    case UISFX_OK: return "ok";
    case UISFX_IGNORED: return "ignored";
    case UISFX_EMPTY: return "empty";
    case UISFX_ERROR_INVALID_ARGUMENT: return "invalid-argument";
    case UISFX_ERROR_INVALID_BANK: return "invalid-bank";
    case UISFX_ERROR_UNKNOWN_PACK: return "unknown-pack";
    case UISFX_ERROR_UNSUPPORTED: return "unsupported";
    case UISFX_ERROR_OUT_OF_MEMORY: return "out-of-memory";
    case UISFX_ERROR_BROKEN: return "broken";
    case UISFX_ERROR_INTERNAL: return "internal";
    default: break;
      // clang-format on
  }
  const auto* found = std::ranges::find(c::kOutcomeCodes, result);
  if (found == c::kOutcomeCodes.end()) return "unknown";
  return engine::nameOf(static_cast<engine::Outcome>(found - c::kOutcomeCodes.begin())).data();
}

const char* uisfx_version() { return uisfx::version().data(); }
