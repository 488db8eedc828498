if(STILE_EDITOR)
  stile_benchmark(window stile_window_driver)
  add_dependencies(bench_window stile)
endif()
