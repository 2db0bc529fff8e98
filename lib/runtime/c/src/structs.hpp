#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "results.hpp"

// Structs cross between releases, in which their sizes may differ.
namespace uisfx::c {

/// Where each struct ended in its first release, which every program has at least.
template <class Struct>
inline constexpr std::size_t kFirstSize = Struct::kNotListed;
template <>
inline constexpr std::size_t kFirstSize<uisfx_category_rules> =
    offsetof(uisfx_category_rules, reserved) + sizeof(uisfx_category_rules::reserved);
template <>
inline constexpr std::size_t kFirstSize<uisfx_config> = offsetof(uisfx_config, reserved) +
                                                        sizeof(uisfx_config::reserved);
template <>
inline constexpr std::size_t kFirstSize<uisfx_cue_info> = offsetof(uisfx_cue_info, priority) +
                                                          sizeof(uisfx_cue_info::priority);
template <>
inline constexpr std::size_t kFirstSize<uisfx_cue_rules> = offsetof(uisfx_cue_rules, reserved) +
                                                           sizeof(uisfx_cue_rules::reserved);
template <>
inline constexpr std::size_t kFirstSize<uisfx_notice> = offsetof(uisfx_notice, cue) +
                                                        sizeof(uisfx_notice::cue);
template <>
inline constexpr std::size_t kFirstSize<uisfx_play_options> = offsetof(uisfx_play_options,
                                                                       reserved) +
                                                              sizeof(uisfx_play_options::reserved);
template <>
inline constexpr std::size_t kFirstSize<uisfx_voice_info> = offsetof(uisfx_voice_info, reserved) +
                                                            sizeof(uisfx_voice_info::reserved);

/// Lays what the app gave, if anything, over `options`, which holds the defaults.
template <class Struct>
uisfx_result readOptions(const Struct* given, Struct& options, std::string_view name) noexcept {
  if (given == nullptr) return UISFX_OK;
  if (given->struct_size < kFirstSize<Struct>) {
    return fail(UISFX_ERROR_INVALID_ARGUMENT,
                {"a uisfx_", name, " must start as a copy of uisfx_default_", name, "()"});
  }
  if (given->struct_size > sizeof(Struct)) {
    return fail(UISFX_ERROR_UNSUPPORTED,
                {"this uisfx_", name, " is not initialised, or is of a later release than ",
                 uisfx_version()});
  }
  std::memcpy(&options, given, given->struct_size);
  return UISFX_OK;
}

template <class Struct>
uisfx_result checkRoom(const Struct* out, std::size_t size, std::string_view name) noexcept {
  if (out == nullptr) return failForNull(name);
  if (size >= kFirstSize<Struct>) return UISFX_OK;
  return fail(UISFX_ERROR_INVALID_ARGUMENT, {"`size` must be sizeof *", name});
}

/// Fields that only the app's release has are zeroed.
template <class Struct>
void writeStruct(const Struct& value, void* out, std::size_t size) noexcept {
  std::memset(out, 0, size);
  std::memcpy(out, &value, std::min(size, sizeof value));
}

/// For an enumerator, which C lets be any number.
inline uisfx_result checkChoice(std::int32_t value, std::int32_t first, std::int32_t last,
                                std::string_view name) noexcept {
  if (value >= first && value <= last) return UISFX_OK;
  return fail(UISFX_ERROR_INVALID_ARGUMENT, {"`", name, "` is none of its constants"});
}

}  // namespace uisfx::c
