uisfx_add_tests(recipe uisfx::recipe uisfx::export)
add_dependencies(test-recipe uisfx-recipe uisfx-render uisfx-golden uisfx-preview)
