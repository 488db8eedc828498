stile_benchmark(files stile_files)
