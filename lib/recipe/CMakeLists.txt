uisfx_add_module(recipe PUBLIC uisfx::core)
