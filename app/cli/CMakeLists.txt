stile_library(stile_cli PUBLIC stile_files stile_view)
target_compile_definitions(stile_cli PRIVATE STILE_VERSION="${PROJECT_VERSION}")
target_link_libraries(stile_cli PRIVATE stile_check)
