if(STILE_EDITOR)
  stile_benchmark(crashes stile_window_driver)
endif()
