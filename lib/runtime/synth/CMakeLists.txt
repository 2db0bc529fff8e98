uisfx_add_module(synth PUBLIC uisfx::core PRIVATE uisfx::dsp)
set_target_properties(uisfx_synth PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
