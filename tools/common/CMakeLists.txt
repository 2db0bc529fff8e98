find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(uisfx_cli STATIC ${sources})
add_library(uisfx::cli ALIAS uisfx_cli)
uisfx_configure_target(uisfx_cli)
target_include_directories(uisfx_cli PUBLIC include)
target_link_libraries(uisfx_cli PUBLIC uisfx::recipe uisfx::synth CLI11::CLI11 fmt::fmt)
