uisfx_add_tests(pipeline uisfx::pipeline)
