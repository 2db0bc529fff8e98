# uisfx_add_pack(<target> PACK <name or file>... [OUT <folder>] [OPTIONS <flag>...]
#                [BYPRODUCTS <file>...])
#
# Runs uisfx-render as part of the build, and again when a recipe or anything that it uses changes.
# PACK is relative to the source folder, and OUT (default: <target>) to the build folder.
function(uisfx_add_pack target)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "OUT" "PACK;OPTIONS;BYPRODUCTS")
  if(NOT ARG_PACK OR ARG_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: uisfx_add_pack(<target> PACK <name or file>... [OUT <folder>] "
      "[OPTIONS <flag>...] [BYPRODUCTS <file>...])")
  endif()
  if(NOT ARG_OUT)
    set(ARG_OUT ${target})
  endif()
  cmake_path(ABSOLUTE_PATH ARG_OUT BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

  if(TARGET uisfx::render AND NOT UISFX_RENDER AND NOT CMAKE_CROSSCOMPILING)
    set(render $<TARGET_FILE:uisfx::render>)
  else()
    find_program(UISFX_RENDER uisfx-render NO_CMAKE_FIND_ROOT_PATH)
    if(NOT UISFX_RENDER)
      message(FATAL_ERROR "uisfx_add_pack needs uisfx-render. Install it and set UISFX_RENDER to "
        "its path, or install yaml-cpp and CLI11 so that it can be built here.")
    endif()
    set(render ${UISFX_RENDER})
  endif()

  list(TRANSFORM ARG_PACK PREPEND --pack=)
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}.stamp)
  string(JOIN $<SEMICOLON> command ${render} ${ARG_PACK} --out=${ARG_OUT} ${ARG_OPTIONS})
  add_custom_command(OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} "-DCOMMAND=${command}" -DSTAMP=${stamp}
      -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/RenderPack.cmake
    DEPENDS ${render}
    DEPFILE ${stamp}.d
    BYPRODUCTS ${ARG_BYPRODUCTS}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMENT "Rendering ${target}"
    VERBATIM)
  add_custom_target(${target} ALL DEPENDS ${stamp})
endfunction()
