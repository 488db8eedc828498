add_custom_target(benchmarks)

# Makes bench_NAME of the sources under the current folder, linked to the other arguments.
function(stile_benchmark name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(bench_${name} PRIVATE ${ARGN} stile_test_support)
  stile_configure(bench_${name})
  add_dependencies(benchmarks bench_${name})
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
