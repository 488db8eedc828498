cmake_minimum_required(VERSION 4.4)
project(StileExample LANGUAGES CXX)

set(STILE_SOURCE "" CACHE PATH "A checkout of Stile to build with, in place of an installed one")
if(STILE_SOURCE)
  add_subdirectory(${STILE_SOURCE} stile)
else()
  find_package(Stile 0.2 REQUIRED)
endif()
find_package(SDL2 2.0.18 REQUIRED)

add_executable(game game.cpp)
target_link_libraries(game PRIVATE Stile::core SDL2::SDL2)
