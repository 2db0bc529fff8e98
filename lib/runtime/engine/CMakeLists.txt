option(UISFX_ENGINE_STATISTICS "Count plays, refusals and voices in the playback engine" ON)

uisfx_add_module(engine PUBLIC uisfx::core PRIVATE uisfx::dsp)
target_compile_definitions(uisfx_engine
  PRIVATE UISFX_ENGINE_STATISTICS=$<BOOL:${UISFX_ENGINE_STATISTICS}>)
# Honours `#pragma omp simd` at -O2, and links no OpenMP runtime. Clang would warn wherever a
# sanitizer keeps it from vectorising.
target_compile_options(uisfx_engine PRIVATE -fopenmp-simd $<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>)
