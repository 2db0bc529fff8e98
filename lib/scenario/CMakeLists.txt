find_package(fmt REQUIRED)
uisfx_add_module(scenario PUBLIC uisfx::loader uisfx::recipe PRIVATE uisfx::export fmt::fmt)
