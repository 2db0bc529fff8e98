# Inside another project: offer the parts whose libraries are installed, and build only those that
# the project uses.

set(folders lib/core lib/dsp lib/synth lib/engine lib/export lib/loader)

pkg_check_modules(PortAudio QUIET portaudio-2.0)
if(PortAudio_FOUND)
  list(APPEND folders lib/device)
endif()

pkg_check_modules(UisfxYaml QUIET yaml-cpp)
if(UisfxYaml_FOUND)
  list(APPEND folders lib/recipe lib/pipeline)
  find_package(CLI11 QUIET)
  if(CLI11_FOUND)
    list(APPEND folders tools/common tools/render)
  endif()
endif()

foreach(folder ${folders})
  add_subdirectory(${folder} EXCLUDE_FROM_ALL)
endforeach()
