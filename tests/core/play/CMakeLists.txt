stile_tests(test_play stile_play)
