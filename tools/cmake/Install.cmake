# Installation, the CMake package, and the .deb and .tar.gz that CPack makes.

include(CMakePackageConfigHelpers)
get_property(modules GLOBAL PROPERTY UISFX_MODULES)
list(REMOVE_ITEM modules audition studio)  # The insides of uisfx-preview.
get_property(tools GLOBAL PROPERTY UISFX_TOOLS)

# bin and share are fixed, because the executables look for ../share/uisfx.
list(REMOVE_ITEM tools uisfx-render)
install(TARGETS ${tools} DESTINATION bin)
install(TARGETS uisfx-render EXPORT uisfx DESTINATION bin)
install(DIRECTORY packs schemas DESTINATION share/uisfx)
install(FILES LICENSE README.md CHANGELOG.md DESTINATION share/doc/uisfx OPTIONAL)
install(DIRECTORY docs DESTINATION share/doc/uisfx OPTIONAL)
foreach(module ${modules})
  install(TARGETS uisfx_${module} EXPORT uisfx INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  get_target_property(folder uisfx_${module} SOURCE_DIR)
  install(DIRECTORY ${folder}/include/ TYPE INCLUDE)
endforeach()

install(TARGETS uisfx_shared uisfx_static EXPORT uisfx
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS uisfx_archive)
install(DIRECTORY lib/runtime/c/include/ TYPE INCLUDE)
install(FILES lib/runtime/c/csharp/Uisfx.cs DESTINATION share/uisfx/csharp)
install(FILES ${PROJECT_BINARY_DIR}/uisfx.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/uisfx)
write_basic_package_version_file(uisfxConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT uisfx NAMESPACE uisfx:: FILE uisfxTargets.cmake DESTINATION ${package_folder})
install(FILES tools/cmake/uisfxConfig.cmake tools/cmake/AddPack.cmake tools/cmake/RenderPack.cmake
  tools/cmake/Dependencies.cmake ${PROJECT_BINARY_DIR}/uisfxConfigVersion.cmake DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CPACK_PACKAGE_FILE_NAME uisfx-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_PACKAGE_CONTACT "The uisfx authors")
  set(CPACK_PACKAGE_DESCRIPTION
    "Renders, checks and plays packs of interface sounds, and has the C and C++ libraries that do so.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION sound)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # What an app needs to link uisfx::loader.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "pkg-config, libflac-dev, libfmt-dev, libogg-dev, libopus-dev, libsndfile1-dev, libssl-dev")
  include(CPack)
endif()
