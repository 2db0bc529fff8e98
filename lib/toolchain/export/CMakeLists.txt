if(NOT UISFX_BUILD_TOOLS AND NOT TARGET uisfx::json)
  add_subdirectory(../json json EXCLUDE_FROM_ALL)
endif()
uisfx_add_module(export PUBLIC uisfx::bank uisfx::codec uisfx::json USES Fmt HEADERS Json)
