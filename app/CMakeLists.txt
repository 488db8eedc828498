add_subdirectory(cli)

file(GLOB sources CONFIGURE_DEPENDS actions/*.cpp files/*.cpp window/*.cpp)
add_library(stile_window STATIC ${sources})
target_link_libraries(stile_window PUBLIC stile_checking stile_dialogs stile_kits stile_tilesets)
add_dependencies(stile_window stile_data)
stile_configure(stile_window)
stile_configure_widgets(stile_window)

# Loading the window's libraries would be a quarter of a command on a small level, so the program
# loads this only when it is asked for the window.
add_library(stile_window_module MODULE window_module.cpp)
target_link_libraries(stile_window_module PRIVATE stile_window)
set_target_properties(stile_window_module PROPERTIES PREFIX "" OUTPUT_NAME window
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/stile)
stile_configure_shipped(stile_window_module)

add_executable(stile main.cpp)
target_link_libraries(stile PRIVATE stile_cli)
add_dependencies(stile stile_window_module)
stile_configure_shipped(stile)
