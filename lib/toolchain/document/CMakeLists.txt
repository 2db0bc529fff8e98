uisfx_add_module(document PUBLIC uisfx::json uisfx::platform USES Fmt Yaml HEADERS Json)
