find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(UisfxYaml REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)

uisfx_add_module(recipe
  PUBLIC uisfx::core uisfx::synth
  PRIVATE uisfx::dsp uisfx::export fmt::fmt PkgConfig::UisfxYaml
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
