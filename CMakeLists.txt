cmake_minimum_required(VERSION 3.22)
project(uisfx VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "Interface sound packs from YAML recipes")

option(UISFX_BUILD_TOOLS "Build every library and tool, and install them" ${PROJECT_IS_TOP_LEVEL})
option(UISFX_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(UISFX_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(tools/cmake/Targets.cmake)
include(tools/cmake/AddPack.cmake)
find_package(Threads REQUIRED)

# The executables find the built-in packs and schemas at ../share/uisfx, installed or not.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/uisfx)
foreach(folder packs schemas)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/uisfx/${folder} SYMBOLIC)
endforeach()

if(NOT UISFX_BUILD_TOOLS)
  include(tools/cmake/Embedded.cmake)
  return()
endif()

find_package(PkgConfig REQUIRED)
uisfx_add_subdirectories(lib/runtime)
uisfx_add_subdirectories(lib/toolchain)
uisfx_add_subdirectories(tools)
include(tools/cmake/Install.cmake)
if(UISFX_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
