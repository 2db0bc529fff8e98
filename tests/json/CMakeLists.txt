uisfx_add_tests(json uisfx::json uisfx::export)
