uisfx_add_tests(scenario uisfx::scenario)
