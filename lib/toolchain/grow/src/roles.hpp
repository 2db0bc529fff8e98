#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "material.hpp"
#include "tuning.hpp"

namespace uisfx::grow {

/// The instrument for one of the catalog's roles.
struct RoleInstrument {
  std::string_view name;
  std::string_view comment;
  const Material* material = nullptr;
  std::string layers;  ///< The YAML under its name.
};

/// The one that plays the melody: the first with a clear pitch, or else the first.
const Material& leadOf(std::span<const Material> materials);

/// How long the melody's instrument rings.
Seconds toneDecayOf(const Material& material);

/// Gives each role the material that suits it best, and each material at least one role.
std::vector<RoleInstrument> instrumentsOf(std::span<const Material> materials,
                                          const Tuning& tuning);

}  // namespace uisfx::grow
