stile_library(stile_check PUBLIC stile_play)
