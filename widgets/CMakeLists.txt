add_subdirectory(files)
add_subdirectory(view)

# Gives a target of widget code its settings. Stile uses `slots` and `emit` as ordinary words. Such
# code spends its time in Qt and in core, so it is optimised lightly and builds sooner.
function(stile_configure_widgets target)
  target_compile_definitions(${target} PUBLIC QT_NO_KEYWORDS)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:$<$<CONFIG:Release>:-O1>>)
  if(NOT target STREQUAL stile_common AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM stile_common)
  endif()
endfunction()

function(stile_widgets_library target)
  stile_library(${target} ${ARGN})
  stile_configure_widgets(${target})
endfunction()

add_subdirectory(common)
add_subdirectory(session)
add_subdirectory(canvas)
add_subdirectory(inspector)
add_subdirectory(panels)
add_subdirectory(checking)
add_subdirectory(kits)
add_subdirectory(dialogs)
add_subdirectory(tilesets)
