uisfx_add_tool(recipe uisfx::cli uisfx::recipe)
