pkg_check_modules(Ebur128 REQUIRED IMPORTED_TARGET libebur128)
uisfx_add_tests(synth uisfx::synth uisfx::dsp PkgConfig::Ebur128)
