uisfx_add_module(golden PUBLIC uisfx::synth uisfx::recipe
  PRIVATE uisfx::analysis uisfx::dsp uisfx::export uisfx::pipeline USES Fmt)
