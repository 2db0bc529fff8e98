pkg_check_modules(PortAudio REQUIRED IMPORTED_TARGET GLOBAL portaudio-2.0)
uisfx_add_module(device PUBLIC uisfx::engine PRIVATE PkgConfig::PortAudio)

pkg_check_modules(Alsa IMPORTED_TARGET GLOBAL alsa)
if(Alsa_FOUND)
  target_link_libraries(uisfx_device PRIVATE PkgConfig::Alsa)
  target_compile_definitions(uisfx_device PRIVATE UISFX_HAS_ALSA)
endif()
