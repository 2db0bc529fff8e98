uisfx_add_tests(bank uisfx::codec uisfx::recipe)
