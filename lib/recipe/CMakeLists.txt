find_package(fmt REQUIRED)
find_package(Iconv REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(UisfxYaml REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)

uisfx_add_module(recipe
  PUBLIC uisfx::core uisfx::synth
  PRIVATE uisfx::dsp uisfx::export fmt::fmt Iconv::Iconv PkgConfig::UisfxYaml
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# At -O3, GCC 12 takes the strings in value-initialised records for uninitialised.
target_compile_options(uisfx_recipe PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
