add_subdirectory(cli)

file(GLOB sources CONFIGURE_DEPENDS actions/*.cpp files/*.cpp window/*.cpp)
add_library(stile_window STATIC ${sources})
target_link_libraries(stile_window PUBLIC stile_checking stile_dialogs stile_kits stile_tilesets)
add_dependencies(stile_window stile_data)
stile_configure(stile_window)
stile_configure_widgets(stile_window)

add_executable(stile main.cpp)
target_link_libraries(stile PRIVATE stile_cli stile_window)
stile_configure(stile)
