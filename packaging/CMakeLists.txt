# What each system needs beside the programs, and the package that CPack makes of it all.
# docs/building.md has the steps.
set(CPACK_PACKAGE_NAME conquer)
set(CPACK_PACKAGE_VENDOR "The Conquer authors")
set(CPACK_PACKAGE_CONTACT ${CONQUER_CONTACT})
set(CPACK_PACKAGE_HOMEPAGE_URL ${CONQUER_HOMEPAGE})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "quick games for people in the same room")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/package)

if(ANDROID OR IOS)
    return()
endif()

if(APPLE AND CONQUER_GUI)
    set(programs conquer.app/Contents/MacOS)
else()
    set(programs ${CMAKE_INSTALL_BINDIR})
endif()
cmake_path(SET bundle NORMALIZE ${programs}/${CONQUER_BUNDLE_PATH})
install(DIRECTORY ${CONQUER_WEB_BUNDLE}/ DESTINATION ${bundle} OPTIONAL)
# An installation may go without the browser's bundle, but a package may not.
file(CONFIGURE OUTPUT require_bundle.cmake CONTENT [[
if(NOT EXISTS "@CONQUER_WEB_BUNDLE@/index.html")
    message(FATAL_ERROR "A package includes the browser's bundle. Make it with packaging/web/build.")
endif()
]] @ONLY)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_BINARY_DIR}/require_bundle.cmake)

if(APPLE)
    set(CPACK_GENERATOR DragNDrop)
elseif(WIN32)
    include(windows/windows.cmake)
else()
    include(linux/linux.cmake)
endif()

include(CPack)
