uisfx_add_tests(engine uisfx::engine uisfx::dsp)

function(uisfx_add_engine_program name)
  add_executable(test-engine-${name} ${name}.cpp ${ARGN})
  uisfx_configure_target(test-engine-${name})
  target_include_directories(test-engine-${name} PRIVATE ..)
  add_test(NAME engine-${name} COMMAND test-engine-${name})
endfunction()

uisfx_add_engine_program(allocations)
target_link_libraries(test-engine-allocations PRIVATE uisfx::engine)

# ThreadSanitizer cannot share a program with the other sanitizers; under those, it runs as they do.
get_target_property(engine_sources uisfx_engine SOURCES)
uisfx_add_engine_program(threads ${engine_sources})
target_include_directories(test-engine-threads PRIVATE ${PROJECT_SOURCE_DIR}/lib/runtime/engine/include)
target_compile_definitions(test-engine-threads PRIVATE UISFX_ENGINE_STATISTICS=0)
target_compile_options(test-engine-threads PRIVATE -O1 -g1 -Wno-unknown-pragmas)
target_link_libraries(test-engine-threads PRIVATE uisfx::dsp Threads::Threads)
set_target_properties(test-engine-threads PROPERTIES UNITY_BUILD_BATCH_SIZE 0
  EXPORT_COMPILE_COMMANDS OFF)
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_compile_options(test-engine-threads PRIVATE -fsanitize=thread)
  target_link_options(test-engine-threads PRIVATE -fsanitize=thread)
endif()
