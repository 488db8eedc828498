# The program finds its art, samples and manual at ../share/stile, in the build folder too.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} art/* samples/*
     ../docs/*)
set(data ${PROJECT_BINARY_DIR}/share/stile)
add_custom_command(OUTPUT data.stamp DEPENDS ${files} COMMENT "Copying starter art, samples and manual"
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${data}
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/art ${data}/art
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/samples ${data}/samples
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/docs ${data}/docs
  COMMAND ${CMAKE_COMMAND} -E touch data.stamp)
add_custom_target(stile_data ALL DEPENDS data.stamp)
