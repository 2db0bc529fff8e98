uisfx_add_module(studio PUBLIC uisfx::recipe PRIVATE uisfx::analysis uisfx::audition uisfx::export
  USES Fmt Httplib)

# Each file of the page becomes a raw string literal. This happens while configuring, so that the
# linter finds the source before anything is built.
file(GLOB page_files CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.svg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_files})
set(PAGE_FILES "")
foreach(file ${page_files})
  cmake_path(GET file FILENAME name)
  file(READ ${file} text)
  string(APPEND PAGE_FILES "    {\"${name}\", R\"page(${text})page\"},\n")
endforeach()
configure_file(src/web/page_files.cpp.in page_files.cpp @ONLY)
target_sources(uisfx_studio PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
