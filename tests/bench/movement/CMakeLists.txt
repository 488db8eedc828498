stile_benchmark(movement stile_play)
