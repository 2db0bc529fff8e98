find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)
uisfx_add_module(platform PUBLIC uisfx::core PRIVATE Iconv::Iconv Threads::Threads)
