uisfx_add_module(core)
target_compile_definitions(uisfx_core PRIVATE UISFX_VERSION="${PROJECT_VERSION}")
