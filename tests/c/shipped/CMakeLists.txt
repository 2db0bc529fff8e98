uisfx_add_node_tests(c ${arguments})
