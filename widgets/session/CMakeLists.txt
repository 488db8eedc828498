find_package(SDL2 REQUIRED)
stile_widgets_library(stile_session PUBLIC stile_common stile_edit stile_play stile_files PRIVATE SDL2::SDL2)
set_target_properties(stile_session PROPERTIES AUTOMOC ON)
set_source_files_properties(gamepad.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
