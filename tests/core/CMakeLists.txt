uisfx_add_tests(core)
