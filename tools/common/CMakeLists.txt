uisfx_find(Cli11 REQUIRED)
uisfx_find(Fmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(uisfx_cli STATIC ${sources})
add_library(uisfx::cli ALIAS uisfx_cli)
uisfx_configure_target(uisfx_cli)
target_include_directories(uisfx_cli PUBLIC include)
target_link_libraries(uisfx_cli PUBLIC uisfx::dsp uisfx::project uisfx::recipe uisfx::synth
  PkgConfig::UisfxCli11 PkgConfig::UisfxFmt)
