add_subdirectory(cli)

add_executable(stile main.cpp)
target_link_libraries(stile PRIVATE stile_cli)
add_dependencies(stile stile_data)
stile_configure(stile)
