uisfx_add_tests(packs uisfx::recipe uisfx::synth)
