uisfx_add_module(fit PUBLIC uisfx::synth
  PRIVATE uisfx::analysis uisfx::document uisfx::dsp uisfx::platform uisfx::recipe
  USES Fmt HEADERS Eigen Highway Lbfgs)
# Highway compiles a source file once for each instruction set by including it again, and Eigen is
# slow to compile.
set_source_files_properties(src/spectra/kernels.cpp src/refining/minimise.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)
# Highway's assertions would need its shared library.
target_compile_definitions(uisfx_fit PRIVATE HWY_COMPILE_ALL_ATTAINABLE HWY_IS_DEBUG_BUILD=0
  EIGEN_DONT_VECTORIZE)
