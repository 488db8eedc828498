stile_library(stile_view PUBLIC stile_render stile_files Qt6::Widgets PRIVATE Qt6::OpenGLWidgets)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(stile_view shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
