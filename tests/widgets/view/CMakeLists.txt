# OpenGL needs a display, so this program is one test that runs under Xvfb.
add_executable(test_view view_test.cpp)
target_link_libraries(test_view PRIVATE stile_view Qt6::OpenGLWidgets stile_test_support GTest::gtest)
add_dependencies(test_view stile_data)
stile_configure(test_view)
add_test(NAME view COMMAND xvfb-run -a -s "-screen 0 1280x1024x24" $<TARGET_FILE:test_view> -platform xcb)
set_tests_properties(view PROPERTIES ENVIRONMENT_MODIFICATION LSAN_OPTIONS=set:${leak_options})
