# uisfx::bank writes the tests' banks, and is their oracle.
uisfx_add_tests(c uisfx::shared uisfx::bank Threads::Threads)

function(uisfx_add_c_program name)
  add_executable(test-c-${name} ${name}.cpp ${ARGN})
  uisfx_configure_target(test-c-${name})
  target_include_directories(test-c-${name} PRIVATE ..)
  target_link_libraries(test-c-${name} PRIVATE uisfx::bank)
  add_test(NAME c-${name} COMMAND test-c-${name})
endfunction()

uisfx_add_c_program(allocations)
target_link_libraries(test-c-allocations PRIVATE uisfx::shared)

# ThreadSanitizer cannot share a program with the other sanitizers; under those, it runs as they do.
get_target_property(c_sources uisfx_c SOURCES)
get_target_property(engine_sources uisfx_engine SOURCES)
uisfx_add_c_program(threads ${c_sources} ${engine_sources})
target_include_directories(test-c-threads PRIVATE ${PROJECT_SOURCE_DIR}/lib/runtime/c/include)
target_compile_definitions(test-c-threads PRIVATE UISFX_ENGINE_STATISTICS=0)
target_compile_options(test-c-threads PRIVATE -O1 -g1 -Wno-unknown-pragmas)
target_link_libraries(test-c-threads PRIVATE uisfx::dsp Threads::Threads)
set_target_properties(test-c-threads PROPERTIES UNITY_BUILD_MODE GROUP EXPORT_COMPILE_COMMANDS OFF)
set_source_files_properties(${c_sources} PROPERTIES UNITY_GROUP c)
set_source_files_properties(${engine_sources} PROPERTIES UNITY_GROUP engine)

set(arguments ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER} "${CMAKE_CXX_FLAGS}")
uisfx_add_node_tests(c ${arguments})
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_compile_options(test-c-threads PRIVATE -fsanitize=thread)
  target_link_options(test-c-threads PRIVATE -fsanitize=thread)
  # Mono cannot load a library that needs a sanitizer's runtime.
  add_subdirectory(csharp)
  if(CMAKE_BUILD_TYPE MATCHES "^(Release|MinSizeRel)$")
    add_subdirectory(shipped)
  endif()
endif()
