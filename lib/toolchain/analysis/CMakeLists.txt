uisfx_add_module(analysis PUBLIC uisfx::recipe uisfx::synth PRIVATE uisfx::dsp uisfx::export
  USES Fmt KissFft Png)
