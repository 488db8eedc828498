stile_tests(test_render stile_render)
