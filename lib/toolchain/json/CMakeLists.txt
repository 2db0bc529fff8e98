uisfx_add_module(json USES Fmt HEADERS Json)
