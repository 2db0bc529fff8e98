find_package(Iconv REQUIRED)

uisfx_add_module(recipe PUBLIC uisfx::core uisfx::synth PRIVATE uisfx::dsp uisfx::export Iconv::Iconv
  USES Fmt Yaml HEADERS Json)
# At -O3, GCC 12 takes the strings in value-initialised records for uninitialised.
target_compile_options(uisfx_recipe PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
