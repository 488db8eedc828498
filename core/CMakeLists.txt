find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)

add_library(stile_base INTERFACE)
target_link_libraries(stile_base INTERFACE FastFloat::fast_float tl::expected fmt::fmt)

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
