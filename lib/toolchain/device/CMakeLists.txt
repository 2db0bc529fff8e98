uisfx_add_module(device PUBLIC uisfx::engine PRIVATE uisfx::platform USES PortAudio)

uisfx_find(Alsa)
if(TARGET PkgConfig::UisfxAlsa)
  target_link_libraries(uisfx_device PRIVATE PkgConfig::UisfxAlsa)
  target_compile_definitions(uisfx_device PRIVATE UISFX_HAS_ALSA)
endif()
