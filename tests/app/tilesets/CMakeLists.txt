find_package(Qt6 REQUIRED COMPONENTS Test)
stile_tests(test_tileset_window stile_window_driver Qt6::Test)
