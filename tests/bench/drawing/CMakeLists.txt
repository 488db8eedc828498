stile_benchmark(drawing stile_view)
add_dependencies(bench_drawing stile)
