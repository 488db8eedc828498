stile_library(stile_edit PUBLIC stile_level stile_play)
