uisfx_add_tests(render uisfx::pipeline)
uisfx_add_node_tests(render)
