uisfx_add_tests(analysis uisfx::analysis uisfx::export)
add_test(NAME packs-lint COMMAND uisfx-recipe lint WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
