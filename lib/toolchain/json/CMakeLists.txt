uisfx_add_module(json PUBLIC uisfx::core USES Fmt HEADERS Json)
