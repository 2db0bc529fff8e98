pkg_check_modules(Highway REQUIRED IMPORTED_TARGET GLOBAL libhwy)
uisfx_add_module(dsp PUBLIC uisfx::core PRIVATE PkgConfig::Highway)
# Highway compiles a source file once for each instruction set by including it again.
set_target_properties(uisfx_dsp PROPERTIES UNITY_BUILD OFF)
target_compile_definitions(uisfx_dsp PRIVATE HWY_COMPILE_ALL_ATTAINABLE)
