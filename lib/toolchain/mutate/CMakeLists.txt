uisfx_add_module(mutate PUBLIC uisfx::recipe
  PRIVATE uisfx::analysis uisfx::codec uisfx::pipeline uisfx::platform USES Fmt)
