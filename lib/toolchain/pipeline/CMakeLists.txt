uisfx_add_module(pipeline PUBLIC uisfx::export uisfx::recipe uisfx::synth USES Fmt)
