find_package(Iconv REQUIRED)
uisfx_add_module(document PUBLIC uisfx::platform PRIVATE Iconv::Iconv USES Fmt Yaml HEADERS Json)
