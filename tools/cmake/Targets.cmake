# How this project declares its libraries and executables.

include(${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake)

function(uisfx_add_subdirectories parent)
  file(GLOB lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${parent}/*/CMakeLists.txt)
  foreach(list ${lists})
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder} ${ARGN})
  endforeach()
endfunction()

function(uisfx_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD_BATCH_SIZE 12)
  # A fused multiply-add rounds differently from a multiply and an add, and so changes samples.
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-fast-math -fno-math-errno
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers
    -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=
    $<$<BOOL:${UISFX_WARNINGS_AS_ERRORS}>:-Werror>
    # GCC 12 reports overlap in plain std::string concatenation (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endfunction()

# uisfx_add_module(NAME [PUBLIC libraries...] [PRIVATE libraries...] [USES names...] [HEADERS names...])
# makes uisfx::NAME from src/. The names are those of Dependencies.cmake; HEADERS are not linked.
function(uisfx_add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 LINK "" "" "PUBLIC;PRIVATE;USES;HEADERS")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  add_library(uisfx_${name} STATIC ${sources})
  add_library(uisfx::${name} ALIAS uisfx_${name})
  uisfx_configure_target(uisfx_${name})
  set_target_properties(uisfx_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_compile_options(uisfx_${name} PRIVATE -fno-semantic-interposition)
  # Apps ship the runtime: a linker can drop what they never call, and CMake's -O3 would take the
  # shared library past its limit of size.
  if(CMAKE_CURRENT_SOURCE_DIR STREQUAL ${PROJECT_SOURCE_DIR}/lib/runtime/${name})
    target_compile_options(uisfx_${name} PRIVATE -ffunction-sections -fdata-sections
      $<$<CONFIG:Release>:-O2>)
  endif()
  target_include_directories(uisfx_${name}
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
  foreach(dependency ${LINK_USES})
    uisfx_find(${dependency} REQUIRED)
    list(APPEND LINK_PRIVATE PkgConfig::Uisfx${dependency})
  endforeach()
  foreach(dependency ${LINK_HEADERS})
    uisfx_find(${dependency} REQUIRED)
    target_include_directories(uisfx_${name} SYSTEM PRIVATE ${Uisfx${dependency}_INCLUDE_DIRS})
  endforeach()
  target_link_libraries(uisfx_${name} PUBLIC ${LINK_PUBLIC} PRIVATE ${LINK_PRIVATE})
  set_property(GLOBAL APPEND PROPERTY UISFX_MODULES ${name})
endfunction()

# uisfx_add_tool(NAME libraries...) makes bin/uisfx-NAME from this folder's sources.
function(uisfx_add_tool name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(uisfx-${name} ${sources})
  uisfx_configure_target(uisfx-${name})
  # The generator expression stops a multi-config generator from adding a folder.
  set_target_properties(uisfx-${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin> INSTALL_RPATH_USE_LINK_PATH ON)
  target_link_libraries(uisfx-${name} PRIVATE ${ARGN})
  set_property(GLOBAL APPEND PROPERTY UISFX_TOOLS uisfx-${name})
endfunction()
