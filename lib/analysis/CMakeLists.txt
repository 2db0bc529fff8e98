find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
pkg_check_modules(KissFFT REQUIRED IMPORTED_TARGET GLOBAL kissfft-float)
uisfx_add_module(analysis
  PUBLIC uisfx::recipe uisfx::synth
  PRIVATE uisfx::dsp fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> PNG::PNG PkgConfig::KissFFT)
