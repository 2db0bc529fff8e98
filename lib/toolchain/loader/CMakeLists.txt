uisfx_add_module(loader PUBLIC uisfx::engine Threads::Threads PRIVATE uisfx::dsp uisfx::export)
