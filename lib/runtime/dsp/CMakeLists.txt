uisfx_add_module(dsp PUBLIC uisfx::core HEADERS Highway)
# Highway compiles a source file once for each instruction set by including it again.
set_target_properties(uisfx_dsp PROPERTIES UNITY_BUILD OFF)
# Highway's assertions would need its shared library.
target_compile_definitions(uisfx_dsp PRIVATE HWY_COMPILE_ALL_ATTAINABLE HWY_IS_DEBUG_BUILD=0)
