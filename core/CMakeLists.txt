# Not std::format, which would write 100000.0 as 1e+05 in files and messages.
find_package(fmt REQUIRED)

add_library(stile_base INTERFACE)
target_link_libraries(stile_base INTERFACE fmt::fmt)

add_subdirectory(base)
add_subdirectory(geometry)
add_subdirectory(level)
add_subdirectory(physics)
add_subdirectory(motion)
add_subdirectory(play)
add_subdirectory(render)
add_subdirectory(io)
add_subdirectory(runtime)
# A game needs neither of these, so they are built only for what links them.
add_subdirectory(check EXCLUDE_FROM_ALL)
add_subdirectory(edit EXCLUDE_FROM_ALL)
