uisfx_add_module(project PUBLIC uisfx::document uisfx::export PRIVATE uisfx::recipe USES Fmt)
# At -O3, GCC 12 takes the strings in value-initialised records for uninitialised.
target_compile_options(uisfx_project PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
