find_package(Threads REQUIRED)
uisfx_add_module(platform PUBLIC uisfx::core PRIVATE Threads::Threads)
