uisfx_add_module(export PUBLIC uisfx::bank uisfx::codec uisfx::json USES Fmt)
