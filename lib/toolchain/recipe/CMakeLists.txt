uisfx_add_module(recipe PUBLIC uisfx::bank uisfx::document PRIVATE uisfx::codec USES Fmt)
# At -O3, GCC 12 takes the strings in value-initialised records for uninitialised.
target_compile_options(uisfx_recipe PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
