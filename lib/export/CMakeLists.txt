uisfx_add_module(export PUBLIC uisfx::core USES Codecs Fmt HEADERS Json)
