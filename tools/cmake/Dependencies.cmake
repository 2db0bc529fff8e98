# The libraries that uisfx builds on. Each is imported as PkgConfig::Uisfx<Name>, so that it cannot
# clash with a copy that the app finds or carries itself.

function(uisfx_find name)
  # The runtime needs only these headers, so it builds where there is no pkg-config.
  if(name STREQUAL Highway)
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
      pkg_check_modules(UisfxHighwayHint QUIET libhwy)
    endif()
    find_path(UISFX_HIGHWAY_INCLUDE_DIR hwy/highway.h
      HINTS ${UisfxHighwayHint_INCLUDE_DIRS} ${ARGN})
    set(UisfxHighway_INCLUDE_DIRS ${UISFX_HIGHWAY_INCLUDE_DIR} CACHE INTERNAL "")
    return()
  endif()

  # LBFGS++ is headers alone, with no pkg-config file.
  if(name STREQUAL Lbfgs)
    find_path(UisfxLbfgs_INCLUDE_DIRS LBFGS.h ${ARGN})
    return()
  endif()

  set(Alsa alsa)
  set(Cli11 CLI11)
  set(Codecs sndfile flac ogg opus libcrypto)
  set(Eigen eigen3)
  set(Fmt fmt)
  set(Httplib cpp-httplib)
  set(Json nlohmann_json)
  set(KissFft kissfft-float)
  set(Png libpng)
  set(PortAudio portaudio-2.0)
  set(Yaml yaml-cpp)
  find_package(PkgConfig QUIET ${ARGN})
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(Uisfx${name} QUIET ${ARGN} IMPORTED_TARGET GLOBAL ${${name}})
  endif()
endfunction()
