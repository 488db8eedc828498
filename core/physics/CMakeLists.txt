find_package(box2d 2.4 REQUIRED)
stile_library(stile_physics PUBLIC stile_level PRIVATE box2d::box2d)
