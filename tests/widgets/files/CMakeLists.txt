stile_tests(test_files stile_files)
add_dependencies(test_files stile)
