uisfx_add_tests(loader uisfx::loader uisfx::export)

# The example in the manual, built as it stands there.
set(page ${PROJECT_SOURCE_DIR}/docs/engine.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
string(REGEX MATCH "```cpp\n([^`]*)```" block "${text}")
file(CONFIGURE OUTPUT example.cpp CONTENT "@CMAKE_MATCH_1@" @ONLY)
add_executable(engine-example ${CMAKE_CURRENT_BINARY_DIR}/example.cpp)
uisfx_configure_target(engine-example)
set_target_properties(engine-example PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(engine-example PRIVATE uisfx::loader)
target_compile_definitions(test-loader PRIVATE UISFX_EXAMPLE="$<TARGET_FILE:engine-example>")
add_dependencies(test-loader engine-example)
