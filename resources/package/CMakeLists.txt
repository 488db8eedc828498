# What `cmake --install` and `cpack` put on a machine.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS stile_core EXPORT Stile FILE_SET HEADERS
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
# The library's own dependencies are private, so its targets are the whole of its package.
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Stile)
install(EXPORT Stile NAMESPACE Stile:: FILE StileConfig.cmake DESTINATION ${cmake_folder})
write_basic_package_version_file(StileConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/StileConfigVersion.cmake DESTINATION ${cmake_folder})

file(RELATIVE_PATH includes_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(stile.pc.in stile.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/stile.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The program looks for its data at ../share/stile.
install(DIRECTORY ../art ../samples ../schema ../../docs DESTINATION share/stile)
install(FILES ../../LICENSE DESTINATION share/doc/stile RENAME copyright)
install(FILES ../../README.md ../../CHANGELOG.md DESTINATION share/doc/stile)

if(NOT STILE_EDITOR)
  return()
endif()

# The installed program has to find a Qt that is not the system's, too.
set_target_properties(stile stile_window_module PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS stile stile_window_module RUNTIME DESTINATION bin LIBRARY DESTINATION lib/stile)
if(UNIX AND NOT APPLE)
  install(FILES stile.desktop DESTINATION share/applications)
  install(FILES stile.xml DESTINATION share/mime/packages)
  install(FILES ../icons/stile.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "Stile")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor for 2D games with height in them")
set(CPACK_PACKAGE_DESCRIPTION
    "Place stairs, slopes and isometric props, and walk the level while you draw it.
Stile opens Tiled maps and LDtk projects. The package also holds libstile, with
which a game moves and draws its levels as the editor does.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so they are not among the libraries that the program names.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland")
# This tells a game's own package what to depend on. CPack would warn of the window's module.
get_target_property(soversion stile_core SOVERSION)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_BINARY_DIR}/shlibs)
file(WRITE ${CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA} "libstile ${soversion} stile (>= ${PROJECT_VERSION})\n")
include(CPack)
