stile_benchmark(commands stile_files)
add_dependencies(bench_commands stile)
