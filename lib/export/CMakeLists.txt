find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(UisfxCodecs REQUIRED IMPORTED_TARGET GLOBAL sndfile flac ogg opus libcrypto)
uisfx_add_module(export PUBLIC uisfx::core PRIVATE PkgConfig::UisfxCodecs fmt::fmt
  nlohmann_json::nlohmann_json)
