uisfx_add_tests(dsp uisfx::dsp)
