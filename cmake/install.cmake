# What `cmake --install` installs, and the Debian package that `cpack` makes of it.

string(TOLOWER ${PROJECT_NAME} package)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(programs worldsheet worldsheet-editor worldsheet-player)
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/${package})

# The programs find each other by standing in one folder. A Qt from outside the system stays on their path.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${programs})

# The programs carry their own copies of these; the files are for reading and for `worldsheet-player`.
install(DIRECTORY sample-world sample-add-on editor/templates DESTINATION ${CMAKE_INSTALL_DATADIR}/${package}
        REGEX "/(\\.|game\\.si)[^/]*$" EXCLUDE)
install(DIRECTORY docs DESTINATION ${documents})
install(FILES README.md DESTINATION ${documents})

file(READ LICENSE copyright)
find_file(WORLDSHEET_ICON_LICENCE NAMES copyright LICENSE LICENSE.md NO_DEFAULT_PATH
          PATHS /usr/share/doc/bootstrap-icons ${WORLDSHEET_ICON_DIR}/.. DOC "The licence of Bootstrap Icons")
if(WORLDSHEET_ICON_LICENCE)
    file(READ ${WORLDSHEET_ICON_LICENCE} iconLicence)
    string(APPEND copyright "\nThe editor contains Bootstrap Icons, under these terms:\n\n${iconLicence}")
endif()
file(WRITE ${PROJECT_BINARY_DIR}/packaging/copyright "${copyright}")
install(FILES ${PROJECT_BINARY_DIR}/packaging/copyright DESTINATION ${documents})

if(UNIX)
    foreach(program IN LISTS programs)
        set(page ${PROJECT_BINARY_DIR}/packaging/${program}.1)
        configure_file(${packaging}/man/${program}.1 ${page} @ONLY)
        file(ARCHIVE_CREATE OUTPUT ${page}.gz PATHS ${page} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
        install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endforeach()
endif()

if(UNIX AND NOT APPLE)
    install(FILES ${packaging}/worldsheet-editor.desktop ${packaging}/worldsheet-player.desktop
            DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
    install(FILES ${packaging}/worldsheet.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
    install(FILES editor/app/worldsheet.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
    install(FILES editor/worldsheet.png DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/256x256/apps)

    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_NAME ${package})
    set(CPACK_PACKAGE_CONTACT "Worldsheet maintainers" CACHE STRING "The package's Maintainer field")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION devel)
    set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
        "Worldsheet makes games of tile maps, rooms and rules, without programming.
It has an editor, a player for a window or a terminal, and a command that checks,
tests, imports and exports worlds. An exported game needs nothing installed.")
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # What is loaded or copied at run time, which dpkg-shlibdeps cannot see.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, hicolor-icon-theme, shared-mime-info, xdg-utils")
    include(CPack)
    # CPack's own target, `package`, builds every test first.
    add_custom_target(deb COMMAND ${CMAKE_CPACK_COMMAND} DEPENDS ${programs} USES_TERMINAL)
endif()
