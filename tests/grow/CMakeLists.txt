uisfx_add_node_tests(grow)
