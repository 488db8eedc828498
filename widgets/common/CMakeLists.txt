stile_widgets_library(stile_common PUBLIC stile_level Qt6::Widgets Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(stile_common icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
target_precompile_headers(stile_common PRIVATE ../precompiled.h)
