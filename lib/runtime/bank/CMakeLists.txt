uisfx_add_module(bank PUBLIC uisfx::engine uisfx::synth)
# An app that only reads banks then links none of the writer.
set_target_properties(uisfx_bank PROPERTIES UNITY_BUILD OFF)
