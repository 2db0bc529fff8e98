uisfx_add_module(export PUBLIC uisfx::codec USES Fmt HEADERS Json)
