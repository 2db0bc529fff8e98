uisfx_add_module(audition PUBLIC uisfx::device uisfx::pipeline uisfx::scenario
  PRIVATE uisfx::dsp uisfx::export uisfx::synth)
