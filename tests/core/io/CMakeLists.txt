stile_tests(test_io stile_io)
