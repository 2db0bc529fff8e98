uisfx_add_tool(golden uisfx::cli uisfx::golden)
