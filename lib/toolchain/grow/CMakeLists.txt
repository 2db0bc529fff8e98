uisfx_add_module(grow PUBLIC uisfx::recipe
  PRIVATE uisfx::analysis uisfx::codec uisfx::fit uisfx::json USES Fmt)
