# The library that games link. All of core is inside it, and only include/stile is public.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(GLOB headers CONFIGURE_DEPENDS include/stile/*.h)

# The starter figures are compiled in, so that a game draws what play mode does with no set-up.
set(built_in_cases "")
foreach(name character.png villager.png platform.png crate.png ball.png)
  set(path ${PROJECT_SOURCE_DIR}/resources/art/${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} hex HEX)
  string(REGEX REPLACE ".." "'\\\\x\\0'," bytes ${hex})
  string(APPEND built_in_cases
         "    if (static constexpr char bytes[] = {${bytes}}; name == \"${name}\")\n"
         "        return {bytes, sizeof bytes};\n")
endforeach()
configure_file(built_in.cpp.in built_in.cpp @ONLY)

add_library(stile_core SHARED ${sources} ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp)
add_library(Stile::core ALIAS stile_core)
target_sources(stile_core PUBLIC FILE_SET HEADERS BASE_DIRS include FILES ${headers})
# The headers ask no more of a game, whose engine may choose its standard for it.
target_compile_features(stile_core PUBLIC cxx_std_20)
target_compile_definitions(stile_core PRIVATE STILE_BUILDING_RUNTIME
                           STILE_VERSION="${PROJECT_VERSION}")
target_link_libraries(stile_core PRIVATE stile_io stile_play stile_render)
stile_configure_shipped(stile_core ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
# SOVERSION rises with each change to the public headers that a built game would notice.
set_target_properties(stile_core PROPERTIES OUTPUT_NAME stile EXPORT_NAME core
                      VERSION ${PROJECT_VERSION} SOVERSION 0
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
