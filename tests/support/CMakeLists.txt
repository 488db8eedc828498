stile_library(stile_test_support PUBLIC stile_level)
set_source_files_properties(folders.cpp PROPERTIES COMPILE_DEFINITIONS
  "STILE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";STILE_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
