stile_tests(test_package)
add_dependencies(test_package stile stile_core)
# The examples are built with this build's compiler and flags, which a sanitized library needs.
target_compile_definitions(test_package PRIVATE
  CMAKE_PROGRAM="${CMAKE_COMMAND}" BUILD_FOLDER="${PROJECT_BINARY_DIR}"
  COMPILER="${CMAKE_CXX_COMPILER}" COMPILER_FLAGS="${CMAKE_CXX_FLAGS_RELEASE}")

# The test builds it from the installed copy. This gives the lint its compile command.
find_package(SDL2 REQUIRED)
add_executable(example_game EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/docs/examples/sdl/game.cpp)
target_link_libraries(example_game PRIVATE Stile::core SDL2::SDL2)
