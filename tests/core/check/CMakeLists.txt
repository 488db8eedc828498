stile_tests(test_check stile_check)
