uisfx_add_tests(document uisfx::document)
