set(check ${CMAKE_CURRENT_SOURCE_DIR}/libm-imports)
foreach(module core dsp synth recipe engine)
  list(APPEND sample_libraries $<TARGET_FILE:uisfx_${module}>)
endforeach()
add_test(NAME libm-imports COMMAND ${check} ${sample_libraries})

# The linter's figures need not be exact, so its library shows that the check can fail.
add_test(NAME libm-imports-are-seen COMMAND ${check} $<TARGET_FILE:uisfx_analysis>)
set_tests_properties(libm-imports-are-seen PROPERTIES PASS_REGULAR_EXPRESSION "imports .*log10")

uisfx_add_tests(same-bits uisfx::dsp uisfx::golden)
# Beside the tools it finds the built-in packs, whose golden files name no recipe.
set_target_properties(test-same-bits PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)
