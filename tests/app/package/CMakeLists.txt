stile_tests(test_package)
add_dependencies(test_package stile stile_core)
# The examples are built with this build's compiler and flags, which a sanitized library needs.
target_compile_definitions(test_package PRIVATE
  CMAKE_PROGRAM="${CMAKE_COMMAND}" BUILD_FOLDER="${PROJECT_BINARY_DIR}"
  COMPILER="${CMAKE_CXX_COMPILER}" COMPILER_FLAGS="${CMAKE_CXX_FLAGS_RELEASE}")
