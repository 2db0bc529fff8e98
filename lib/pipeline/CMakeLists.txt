find_package(fmt REQUIRED)
uisfx_add_module(pipeline PUBLIC uisfx::export uisfx::recipe uisfx::synth PRIVATE fmt::fmt)
