uisfx_add_tests(codec uisfx::codec)
