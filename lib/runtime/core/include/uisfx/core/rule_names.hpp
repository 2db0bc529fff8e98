#pragma once

#include <array>
#include <string_view>

// How recipes and manifests spell the enumerators of playback_rules.hpp, in their order.
namespace uisfx {

inline constexpr std::array<std::string_view, 3> kRetriggerNames{"restart", "ignore", "overlap"};
inline constexpr std::array<std::string_view, 3> kWhenFullNames{"discard-new", "stop-oldest",
                                                                "fade-oldest"};
inline constexpr std::array<std::string_view, 2> kRolloffNames{"linear", "logarithmic"};

}  // namespace uisfx
