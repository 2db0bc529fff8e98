cmake_minimum_required(VERSION 3.22)
project(chime CXX)

if(UISFX_CHECKOUT)
  include(FetchContent)
  # An app would give GIT_REPOSITORY and GIT_TAG in place of SOURCE_DIR.
  FetchContent_Declare(uisfx SOURCE_DIR ${UISFX_CHECKOUT})
  FetchContent_MakeAvailable(uisfx)
else()
  find_package(uisfx 0.1 REQUIRED COMPONENTS engine loader)
endif()

uisfx_add_pack(sounds PACK chime.yaml OPTIONS --format flac --prune)

add_executable(chime main.cpp)
target_link_libraries(chime PRIVATE uisfx::engine uisfx::loader)
add_dependencies(chime sounds)
