find_package(Catch2 REQUIRED)

add_library(uisfx_test_support STATIC support/main.cpp support/shell.cpp)
uisfx_configure_target(uisfx_test_support)
set_target_properties(uisfx_test_support PROPERTIES UNITY_BUILD OFF)
target_include_directories(uisfx_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(uisfx_test_support PUBLIC Catch2::Catch2 uisfx::platform)
set_source_files_properties(support/shell.cpp PROPERTIES COMPILE_DEFINITIONS
  "UISFX_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";UISFX_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
# Catch2's macros take several times longer to compile optimised than the tests take to run.
target_compile_options(uisfx_test_support PUBLIC -O0)

# uisfx_add_tests(NAME libraries...) makes the test NAME, test-NAME, from this folder's *_test.cpp.
function(uisfx_add_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  add_executable(test-${name} ${sources})
  uisfx_configure_target(test-${name})
  target_link_libraries(test-${name} PRIVATE uisfx_test_support ${ARGN})
  add_test(NAME ${name} COMMAND test-${name})
endfunction()

# uisfx_add_node_tests(NAME arguments...) makes the test NAME-X from each X.test.js of this folder,
# with the tools on PATH.
find_program(NODE node REQUIRED)
function(uisfx_add_node_tests name)
  file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
  foreach(script ${scripts})
    cmake_path(GET script STEM stem)
    add_test(NAME ${name}-${stem} COMMAND ${NODE} ${script} ${ARGN})
    set_tests_properties(${name}-${stem} PROPERTIES TIMEOUT 1500
      ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${PROJECT_BINARY_DIR}/bin)
  endforeach()
endfunction()

uisfx_add_subdirectories(tests)
