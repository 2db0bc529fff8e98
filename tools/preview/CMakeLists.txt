uisfx_add_tool(preview uisfx::audition uisfx::cli uisfx::export uisfx::studio)
