stile_library(stile_geometry PUBLIC stile_base)
