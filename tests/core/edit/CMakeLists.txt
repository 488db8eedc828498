stile_tests(test_edit stile_edit stile_io)
