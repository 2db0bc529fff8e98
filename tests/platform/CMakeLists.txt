uisfx_add_tests(platform uisfx::platform)
