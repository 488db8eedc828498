stile_tests(test_tilesets stile_edit stile_io)
