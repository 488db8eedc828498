stile_tests(test_runtime Stile::core stile_io stile_play stile_render)
