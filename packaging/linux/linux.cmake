set(here ${CMAKE_CURRENT_LIST_DIR})
set(made ${CMAKE_CURRENT_BINARY_DIR})
set(programs conquer-cli conquer-server)
string(TIMESTAMP today "%Y-%m-%d" UTC)

install(FILES ${here}/conquer-server.service DESTINATION lib/systemd/system)

if(CONQUER_GUI)
    list(APPEND programs conquer)
    configure_file(${here}/conquer.desktop.in ${CONQUER_APP_ID}.desktop @ONLY)
    configure_file(${here}/metainfo.xml.in ${CONQUER_APP_ID}.metainfo.xml @ONLY)
    configure_file(${here}/mime.xml.in ${CONQUER_APP_ID}.xml @ONLY)
    install(FILES ${made}/${CONQUER_APP_ID}.desktop
        DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${made}/${CONQUER_APP_ID}.metainfo.xml
        DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ${made}/${CONQUER_APP_ID}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${PROJECT_SOURCE_DIR}/qml/pictures/logo.svg RENAME ${CONQUER_APP_ID}.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

# A manual page takes its options from the program's own --help, and so is never out of date.
find_program(CONQUER_HELP2MAN help2man)
if(CONQUER_HELP2MAN AND NOT CMAKE_CROSSCOMPILING)
    set(pages "")
    foreach(program IN LISTS programs)
        add_custom_command(OUTPUT ${program}.6.gz
            COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen
                ${CONQUER_HELP2MAN} --section 6 --no-info --source "Conquer ${PROJECT_VERSION}"
                --include ${here}/${program}.h2m --output ${program}.6 $<TARGET_FILE:${program}>
            COMMAND gzip -9nf ${program}.6
            DEPENDS ${program} ${here}/${program}.h2m
            VERBATIM)
        list(APPEND pages ${made}/${program}.6.gz)
    endforeach()
    add_custom_target(manuals ALL DEPENDS ${pages})
    install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
else()
    message(STATUS "Building without manual pages: they need help2man, and programs that run here")
endif()

set(documents ${CMAKE_INSTALL_DATADIR}/doc/conquer)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents} RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${documents})

# Debian wants a change log in each package.
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(CONFIGURE OUTPUT changelog CONTENT [[
conquer (@PROJECT_VERSION@) unstable; urgency=medium

  * Version @PROJECT_VERSION@.

 -- @CONQUER_CONTACT@  @now@
]] @ONLY)
execute_process(COMMAND gzip -9nf changelog WORKING_DIRECTORY ${made})
install(FILES ${made}/changelog.gz DESTINATION ${documents})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The section "games" would want the programs in /usr/games, where systemd does not look.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Dots is a real-time duel on one shared board. Bubbles, Arena, Pyramid and
tic-tac-toe come with it. Play alone, against bots, or with friends over
Wi-Fi, Bluetooth or a server of your own, with no account, internet or ads.]])
# Libraries are found by themselves. These are the plug-ins, modules and fonts that Qt loads later.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(needs libqt6sql6-sqlite)
if(CONQUER_GUI)
    list(APPEND needs fonts-inter qt6-qpa-plugins qt6-wayland
        "qt6-svg-plugins | libqt6svg6 (<< 6.6)"
        qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript
        qml6-module-qtquick qml6-module-qtquick-controls qml6-module-qtquick-dialogs
        qml6-module-qtquick-layouts qml6-module-qtquick-shapes qml6-module-qtquick-templates
        qml6-module-qtquick-window qml6-module-qt-labs-folderlistmodel)
    # For players' names in any script.
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")
endif()
list(JOIN needs ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "avahi-daemon, bluez")
