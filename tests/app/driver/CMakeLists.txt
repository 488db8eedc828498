find_package(Qt6 REQUIRED COMPONENTS Test)
stile_widgets_library(stile_window_driver PUBLIC stile_window stile_test_support PRIVATE Qt6::Test)
