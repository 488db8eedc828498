find_package(SDL2 REQUIRED)
stile_tests(test_window stile_window_driver SDL2::SDL2)
add_dependencies(test_window stile)
