add_custom_target(benchmarks)
get_property(tools GLOBAL PROPERTY UISFX_TOOLS)
add_dependencies(benchmarks ${tools})

# uisfx_add_benchmark(NAME libraries...) makes bench-NAME from NAME_bench.cpp, for run.js to call.
function(uisfx_add_benchmark name)
  add_executable(bench-${name} EXCLUDE_FROM_ALL ${name}_bench.cpp)
  uisfx_configure_target(bench-${name})
  target_link_libraries(bench-${name} PRIVATE ${ARGN})
  add_dependencies(benchmarks bench-${name})
endfunction()

uisfx_add_benchmark(synthesis uisfx::recipe uisfx::synth)
uisfx_add_benchmark(engine uisfx::engine)
uisfx_add_benchmark(bank uisfx::recipe)
uisfx_add_benchmark(encoder uisfx::export PkgConfig::UisfxCodecs)
