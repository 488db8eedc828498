stile_tests(test_level stile_level)
