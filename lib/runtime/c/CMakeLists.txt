# The C API, as uisfx::shared and uisfx::static. Neither asks for C++ of the project that links it.

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(uisfx_c OBJECT ${sources})
uisfx_configure_target(uisfx_c)
set_target_properties(uisfx_c PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(uisfx_c PRIVATE include)
# It only passes calls on, so size matters more than speed.
target_compile_options(uisfx_c PRIVATE -ffunction-sections $<$<CONFIG:Release>:-Os>)
target_link_libraries(uisfx_c PRIVATE uisfx::bank uisfx::dsp)

add_library(uisfx_shared SHARED $<TARGET_OBJECTS:uisfx_c>)
# SOVERSION rises only with a change that breaks built programs.
set_target_properties(uisfx_shared PROPERTIES OUTPUT_NAME uisfx VERSION 1.${PROJECT_VERSION}
  SOVERSION 1 LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_link_libraries(uisfx_shared PRIVATE $<BUILD_INTERFACE:uisfx::bank> ${CMAKE_THREAD_LIBS_INIT})
target_link_options(uisfx_shared PRIVATE LINKER:--gc-sections
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)

add_library(uisfx_archive STATIC)
set_target_properties(uisfx_archive PROPERTIES OUTPUT_NAME uisfx LINKER_LANGUAGE CXX)
foreach(module c bank engine synth dsp core)
  target_sources(uisfx_archive PRIVATE $<TARGET_OBJECTS:uisfx_${module}>)
  add_dependencies(uisfx_archive uisfx_${module})
endforeach()

# What a C compiler leaves out when it links C++.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+.*|m)$")
list(REMOVE_DUPLICATES runtime)
list(TRANSFORM runtime PREPEND -l)
list(APPEND runtime ${CMAKE_THREAD_LIBS_INIT})

# Given the archive's target in place of its file, CMake would link with C++ even where the project
# has not enabled it.
add_library(uisfx_static INTERFACE)
add_dependencies(uisfx_static uisfx_archive)
set(installed $<INSTALL_PREFIX>)
cmake_path(APPEND installed ${CMAKE_INSTALL_LIBDIR} libuisfx${CMAKE_STATIC_LIBRARY_SUFFIX})
target_link_libraries(uisfx_static INTERFACE $<BUILD_INTERFACE:$<TARGET_FILE:uisfx_archive>>
  $<INSTALL_INTERFACE:${installed}> "$<$<NOT:$<LINK_LANGUAGE:CXX>>:${runtime}>")

foreach(kind shared static)
  add_library(uisfx::${kind} ALIAS uisfx_${kind})
  set_target_properties(uisfx_${kind} PROPERTIES EXPORT_NAME ${kind})
  target_include_directories(uisfx_${kind}
    INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
endforeach()

# Every path starts from the file's own folder, so that an installation can be moved.
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH prefix_to_lib ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH prefix_to_include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})
list(JOIN runtime " " private_flags)
configure_file(uisfx.pc.in ${PROJECT_BINARY_DIR}/uisfx.pc @ONLY)
