find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)

add_library(stile_base INTERFACE)
target_link_libraries(stile_base INTERFACE tl::expected fmt::fmt)

add_subdirectory(geometry)
add_subdirectory(level)
add_subdirectory(physics)
add_subdirectory(motion)
add_subdirectory(play)
add_subdirectory(render)
add_subdirectory(io)
add_subdirectory(edit)
