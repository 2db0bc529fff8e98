uisfx_add_module(loader PUBLIC uisfx::bank uisfx::engine Threads::Threads PRIVATE uisfx::dsp uisfx::export)
