cmake_minimum_required(VERSION 3.22)
project(scene C)

if(UISFX_CHECKOUT)
  include(FetchContent)
  # An app would give GIT_REPOSITORY and GIT_TAG in place of SOURCE_DIR.
  FetchContent_Declare(uisfx SOURCE_DIR ${UISFX_CHECKOUT})
  FetchContent_MakeAvailable(uisfx)
else()
  find_package(uisfx REQUIRED COMPONENTS shared static)
endif()

foreach(kind shared static)
  add_executable(scene-${kind} scene.c)
  target_link_libraries(scene-${kind} PRIVATE uisfx::${kind})
endforeach()
