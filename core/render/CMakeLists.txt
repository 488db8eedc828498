find_package(hwy REQUIRED)
find_package(ZLIB REQUIRED)

stile_library(stile_render PUBLIC stile_level PRIVATE hwy::hwy stile_parallel ZLIB::ZLIB)
