stile_library(stile_play PUBLIC stile_motion)
