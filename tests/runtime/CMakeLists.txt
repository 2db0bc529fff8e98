uisfx_add_node_tests(runtime ${CMAKE_CXX_COMPILER} ${UisfxHighway_INCLUDE_DIRS})
