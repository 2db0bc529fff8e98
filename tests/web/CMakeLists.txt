uisfx_add_node_tests(web ${PROJECT_BINARY_DIR})
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES FIXTURES_REQUIRED web-package)

add_test(NAME web-pack COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/web/pack.js ${PROJECT_BINARY_DIR})
set_tests_properties(web-pack PROPERTIES FIXTURES_SETUP web-package)
