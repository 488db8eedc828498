find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(SDL2 REQUIRED)
stile_tests(test_window stile_window_driver Qt6::Test SDL2::SDL2)
add_dependencies(test_window stile)
