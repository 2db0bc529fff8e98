uisfx_add_tests(studio uisfx::studio uisfx::analysis uisfx::pipeline uisfx::export)
target_include_directories(test-studio PRIVATE ${PROJECT_SOURCE_DIR}/lib/toolchain/studio/src)
uisfx_add_node_tests(studio)
