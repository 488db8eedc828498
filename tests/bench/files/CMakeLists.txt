stile_benchmark(files stile_files)
add_dependencies(bench_files stile)
