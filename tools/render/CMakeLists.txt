uisfx_add_tool(render uisfx::cli uisfx::pipeline)
add_executable(uisfx::render ALIAS uisfx-render)
set_target_properties(uisfx-render PROPERTIES EXPORT_NAME render)
