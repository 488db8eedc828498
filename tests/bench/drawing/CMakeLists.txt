stile_benchmark(drawing stile_view Qt6::OpenGLWidgets)
add_dependencies(bench_drawing stile)
