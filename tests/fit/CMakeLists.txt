uisfx_add_tests(fit uisfx::fit uisfx::recipe)
# The derivatives are checked against the loss itself, which is not public.
target_include_directories(test-fit PRIVATE ${PROJECT_SOURCE_DIR}/lib/toolchain/fit/src)
