if(STILE_EDITOR)
  stile_benchmark(editing stile_window_driver)
endif()
