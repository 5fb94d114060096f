# The screens, and the program that shows them.
#
# The files import each other by relative path, with the qmldir files that are here, so the same
# tree runs compiled into the program and straight from a designer's folder.
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
file(GLOB qmldirs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} qmldir */qmldir)
file(GLOB other_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    skin.json cast/* pictures/* scenery/* games/*/art/*)
if(EMSCRIPTEN)
    # Every phone downloads all of it, so leave out the screens that a guest cannot reach.
    list(FILTER qml_files EXCLUDE REGEX "^gallery/|/(history|home|files|skins|workshop|journey)/")
    list(FILTER qml_files EXCLUDE REGEX "/(Scenes|Workshop|Solo|Builder|Browse|Contents|DeckMenu)\\.qml")
    list(FILTER qml_files EXCLUDE REGEX "/(AddServer|History|Home|Join|Nearby|PastParty|Replay)Screen\\.qml")
    list(FILTER qml_files EXCLUDE REGEX "^games/dots/(Journey|Ending|Progress)\\.qml")
    # What leads to the lobby comes as byte code, which starts sooner. The rest comes as source, which
    # is a third of the size. A game is compiled while the player waits there.
    foreach(file IN LISTS qml_files)
        if(file MATCHES "^games/.*/|^screens/(game|nearby)/|Screen\\.qml"
                AND NOT file MATCHES "/(Art|Options|Choices|(App|Menu|Browser|Room)Screen)\\.qml")
            list(APPEND other_files ${file})
        else()
            set_source_files_properties(${file} PROPERTIES QT_DISCARD_FILE_CONTENTS TRUE)
        endif()
    endforeach()
    list(REMOVE_ITEM qml_files ${other_files})
    # The whole app is compressed as one, which does far better than each file by itself.
    set(resource_options --no-compress)
endif()

qt_add_library(conquer_ui STATIC)
# Byte code loads as fast as QML compiled to C++, and takes a fraction of the time to build.
set_target_properties(conquer_ui PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
qt_add_qml_module(conquer_ui
    URI ConquerUi
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/ConquerUi
    NO_PLUGIN NO_GENERATE_QMLDIR NO_GENERATE_QMLTYPES NO_LINT
    QML_FILES ${qml_files}
    RESOURCES ${qmldirs}
)
qt_add_resources(conquer_ui other_files
    PREFIX /qt/qml/ConquerUi FILES ${other_files} OPTIONS ${resource_options})
set_target_properties(conquer_ui PROPERTIES UNITY_BUILD ${CONQUER_UNITY} UNITY_BUILD_BATCH_SIZE 128)
target_link_libraries(conquer_ui PUBLIC conquer_gui conquer_guiplugin)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(conquer_ui translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations}
    OPTIONS ${resource_options})

if(EMSCRIPTEN)
    include(${PROJECT_SOURCE_DIR}/packaging/web/app.cmake)
    return()
endif()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE skins CONFIGURE_DEPENDS ${resources}/skins/*)
file(GLOB_RECURSE tool_files CONFIGURE_DEPENDS ${resources}/export/*)
qt_add_resources(conquer_ui skins PREFIX / BASE ${resources} FILES ${skins} ${tool_files})
# An export describes the models to Qt's tools.
add_custom_command(OUTPUT Conquer/conquer_gui.qmltypes
    COMMAND ${CMAKE_COMMAND} -E copy ${CONQUER_QML_MODULES}/Conquer/conquer_gui.qmltypes Conquer/conquer_gui.qmltypes
    DEPENDS conquer_gui VERBATIM)
qt_add_resources(conquer_ui types PREFIX /export BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${CMAKE_CURRENT_BINARY_DIR}/Conquer/conquer_gui.qmltypes)

qt_add_executable(conquer WIN32 ${PROJECT_SOURCE_DIR}/app/gui/main.cpp)
conquer_target(conquer)
target_compile_definitions(conquer PRIVATE
    CONQUER_VERSION="${PROJECT_VERSION}" CONQUER_APP_ID="${CONQUER_APP_ID}")
target_link_libraries(conquer PRIVATE conquer_binding conquer_system_radio conquer_threads conquer_ui)
if(IOS)
    # The bundle is under the GPL 3, which the App Store's terms do not suit.
    option(CONQUER_IOS_WEB_BUNDLE "Carry the browser's bundle, and serve it to guests" OFF)
endif()
if((ANDROID OR (IOS AND CONQUER_IOS_WEB_BUNDLE)) AND CONQUER_WEB_BUNDLE)
    if(NOT EXISTS ${CONQUER_WEB_BUNDLE}/index.html)
        message(FATAL_ERROR "Set CONQUER_WEB_BUNDLE to the browser's bundle, or to nothing.")
    endif()
    file(GLOB_RECURSE bundle_files CONFIGURE_DEPENDS ${CONQUER_WEB_BUNDLE}/*)
    qt_add_resources(conquer web PREFIX /web BASE ${CONQUER_WEB_BUNDLE} FILES ${bundle_files})
endif()
# Qt finishes the target at the end of this folder, and reads then what a bundle is to hold.
if(ANDROID)
    include(${PROJECT_SOURCE_DIR}/packaging/android/app.cmake)
elseif(APPLE)
    include(${PROJECT_SOURCE_DIR}/packaging/apple/app.cmake)
elseif(WIN32)
    target_sources(conquer PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/conquer.rc
        ${PROJECT_SOURCE_DIR}/packaging/windows/conquer.manifest)
endif()
install(TARGETS conquer BUNDLE DESTINATION . LIBRARY DESTINATION lib)

if(ANDROID OR APPLE OR WIN32)
    # These systems get their Qt with the app.
    find_package(Qt6 6.8 REQUIRED COMPONENTS Svg)
    # They also get the font, which on Linux is a package of the system's.
    find_path(CONQUER_INTER Inter-Regular.otf PATHS /usr/share/fonts/opentype/inter ENV INTER_DIR
        DOC "The folder of the font Inter's OTF files" NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set(fonts Regular SemiBold Bold ExtraBold)
    list(TRANSFORM fonts REPLACE .+ ${CONQUER_INTER}/Inter-\\0.otf)
    qt_add_resources(conquer fonts PREFIX /inter BASE ${CONQUER_INTER} FILES ${fonts})
    if(NOT ANDROID AND NOT IOS AND NOT CMAKE_CROSSCOMPILING)
        qt_generate_deploy_qml_app_script(TARGET conquer OUTPUT_SCRIPT deployment)
        install(SCRIPT ${deployment})
    endif()
endif()
