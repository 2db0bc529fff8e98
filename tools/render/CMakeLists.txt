uisfx_add_tool(render uisfx::cli uisfx::pipeline)
