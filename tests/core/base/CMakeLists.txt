stile_tests(test_base stile_base)
