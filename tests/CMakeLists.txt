find_package(GTest REQUIRED)
include(GoogleTest)

add_subdirectory(support)
add_subdirectory(fuzz)
if(STILE_PLAIN_THREADS)
  set_property(TARGET stile_parallel
               PROPERTY SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/sanitizers/plain_threads.cpp)
endif()

set(leak_options print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/sanitizers/leaks.txt)

# Makes one test program of the sources under the current folder, linked to the other arguments.
# A program with its own main() defines it; the rest get GoogleTest's.
function(stile_tests target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${target} ${sources})
  target_link_libraries(${target} PRIVATE ${ARGN} stile_test_support GTest::gtest_main)
  stile_configure(${target})
  if(NOT MSVC)
    # Assertions take several times longer to compile when optimised.
    target_compile_options(${target} PRIVATE -O0)
  endif()
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen
                       ENVIRONMENT_MODIFICATION LSAN_OPTIONS=set:${leak_options})
endfunction()

# Each folder with a CMakeLists.txt of its own is a test program.
set(patterns core/*/CMakeLists.txt)
if(STILE_EDITOR)
  list(APPEND patterns widgets/CMakeLists.txt widgets/*/CMakeLists.txt app/*/CMakeLists.txt)
endif()
file(GLOB lists CONFIGURE_DEPENDS ${patterns})
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

if(STILE_BENCHMARKS)
  add_subdirectory(bench)
endif()
