# tests/fuzz/run links these with libFuzzer. Other builds only compile them, to keep them current.
option(UISFX_FUZZ "Link the fuzz targets with libFuzzer" OFF)

function(uisfx_add_fuzzer name library)
  if(UISFX_FUZZ)
    add_executable(fuzz-${name} ${name}_fuzzer.cpp)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz-${name} OBJECT ${name}_fuzzer.cpp)
  endif()
  uisfx_configure_target(fuzz-${name})
  target_link_libraries(fuzz-${name} PRIVATE ${library})
endfunction()

uisfx_add_fuzzer(recipe uisfx::recipe)
uisfx_add_fuzzer(manifest uisfx::export)
uisfx_add_fuzzer(scenario uisfx::scenario)
uisfx_add_fuzzer(golden uisfx::golden)
