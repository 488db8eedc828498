find_package(TBB REQUIRED)

stile_library(stile_parallel PRIVATE TBB::tbb)
