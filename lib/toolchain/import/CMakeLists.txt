uisfx_add_module(import PUBLIC uisfx::recipe PRIVATE uisfx::codec uisfx::json USES Fmt)
