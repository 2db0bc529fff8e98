find_program(NODE node REQUIRED)
foreach(name offline web-audio device terminal)
  add_test(NAME preview-${name} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.js)
  set_tests_properties(preview-${name} PROPERTIES TIMEOUT 300
    ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${PROJECT_BINARY_DIR}/bin)
endforeach()
