uisfx_add_tests(golden uisfx::golden uisfx::export)
add_test(NAME packs-golden COMMAND uisfx-golden check WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
uisfx_add_node_tests(golden)
