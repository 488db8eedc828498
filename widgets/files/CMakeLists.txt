stile_library(stile_files PUBLIC stile_io Qt6::Gui)
