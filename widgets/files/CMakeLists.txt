stile_library(stile_files PUBLIC stile_level Qt6::Gui)
