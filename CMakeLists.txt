cmake_minimum_required(VERSION 4.4)
project(Stile VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "A level editor for 2D games with height in them")

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "Stile needs GCC 16; ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}")
endif()

option(STILE_EDITOR "Build the Qt editor and command line" ${PROJECT_IS_TOP_LEVEL})
option(STILE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(STILE_BENCHMARKS "Build the benchmarks" OFF)
option(STILE_FUZZ "Define a libFuzzer target for each file reader" OFF)
option(STILE_PLAIN_THREADS "Replace oneTBB with threads that ThreadSanitizer can follow" OFF)
option(STILE_STATIC_STDLIB "Link GCC's C++ library in, for machines that have an older one" OFF)
option(STILE_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# The static libraries go into shared ones, the runtime and the window, which export little.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# Gives a target the project's warnings and floating-point rules.
function(stile_configure target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:strict)
  else()
    if(NOT PROJECT_IS_TOP_LEVEL)
      # A game's own flags reach this code too. They must not change how it moves, and having
      # none must not make it crawl.
      target_compile_options(${target} PRIVATE -fno-fast-math $<$<CONFIG:>:-O2>)
      target_link_options(${target} PRIVATE -fno-fast-math)
    endif()
    # Fused multiply-adds would make a replay depend on the processor it was built for.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wnon-virtual-dtor
                           -Wno-missing-field-initializers -ffp-contract=off)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${STILE_WARNINGS_AS_ERRORS})
endfunction()

# Sets up a program or a shared library that users get. It names only the libraries that it calls,
# and exports nothing of those that are linked into it, or only what a second argument's file lists.
function(stile_configure_shipped target)
  stile_configure(${target})
  if(LINUX)
    set_target_properties(${target} PROPERTIES LINK_DEPENDS "${ARGN}")
    target_link_options(${target} PRIVATE LINKER:--as-needed
                        LINKER:$<IF:$<BOOL:${ARGN}>,--version-script=${ARGN},--exclude-libs=ALL>
                        $<$<BOOL:${STILE_STATIC_STDLIB}>:-static-libstdc++>)
  endif()
endfunction()

# Makes a static library of the sources under the current folder. The remaining arguments go to
# target_link_libraries, and are what holds each folder to the ones it may use.
function(stile_library target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_features(${target} PUBLIC cxx_std_23)
  target_link_libraries(${target} ${ARGN})
  stile_configure(${target})
endfunction()

add_subdirectory(core)

if(STILE_EDITOR)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGLWidgets Svg)
  add_subdirectory(resources)
  add_subdirectory(widgets)
  add_subdirectory(app)
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(resources/package)
endif()

if(STILE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
