uisfx_add_module(scenario PUBLIC uisfx::loader uisfx::recipe PRIVATE uisfx::dsp uisfx::json USES Fmt)
