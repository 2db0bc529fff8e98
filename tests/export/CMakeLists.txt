uisfx_add_tests(export uisfx::export)
