stile_benchmark(checking stile_check)
