# Inside another project: offer the parts whose libraries are installed, and build only those that
# the project uses.

# Adds the folders if the libraries, named as in Dependencies.cmake, are all there.
function(uisfx_offer)
  cmake_parse_arguments(PARSE_ARGV 0 ARG "" "" "FOLDERS;WITH")
  foreach(dependency ${ARG_WITH})
    uisfx_find(${dependency})
    if(NOT TARGET PkgConfig::Uisfx${dependency})
      return()
    endif()
  endforeach()
  foreach(folder ${ARG_FOLDERS})
    add_subdirectory(${folder} EXCLUDE_FROM_ALL)
  endforeach()
endfunction()

uisfx_add_subdirectories(lib/runtime EXCLUDE_FROM_ALL)
uisfx_offer(FOLDERS lib/toolchain/platform)
uisfx_offer(FOLDERS lib/toolchain/device WITH PortAudio)
uisfx_offer(FOLDERS lib/toolchain/json lib/toolchain/codec lib/toolchain/export lib/toolchain/loader
  WITH Codecs Fmt Json)
uisfx_offer(FOLDERS lib/toolchain/document lib/toolchain/recipe lib/toolchain/pipeline
  lib/toolchain/project WITH Codecs Fmt Json Yaml)
uisfx_offer(FOLDERS tools/common tools/render WITH Codecs Fmt Json Yaml Cli11)
