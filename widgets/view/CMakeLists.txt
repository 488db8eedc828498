stile_library(stile_view PUBLIC stile_render stile_files Qt6::Widgets)
