stile_benchmark(runtime Stile::core stile_io)
