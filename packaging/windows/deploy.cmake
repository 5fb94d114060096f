# Installs Qt beside a cross-built program. Qt's own tool for that runs only on Windows.
set(CPACK_STRIP_FILES ON)
set(qt ${QT6_INSTALL_PREFIX})

# What Qt loads as it runs, and so no program is linked to.
set(plugins sqldrivers/qsqlite)
if(CONQUER_GUI)
    list(APPEND plugins imageformats/qsvg multimedia/windowsmediaplugin platforms/qoffscreen platforms/qwindows)
    foreach(module QML QtQml QtQml/Models QtQml/WorkerScript Qt/labs/folderlistmodel QtQuick QtQuick/Controls
            QtQuick/Controls/Basic QtQuick/Controls/Basic/impl QtQuick/Controls/impl QtQuick/Dialogs
            QtQuick/Dialogs/quickimpl QtQuick/Layouts QtQuick/Shapes QtQuick/Templates QtQuick/Window)
        # Their QML files are in their DLLs too.
        file(GLOB files ${qt}/qml/${module}/qmldir ${qt}/qml/${module}/*.dll)
        install(FILES ${files} DESTINATION bin/qml/${module})
    endforeach()
endif()
foreach(plugin IN LISTS plugins)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES ${qt}/plugins/${plugin}.dll DESTINATION bin/plugins/${kind})
endforeach()
file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPrefix = .\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qt.conf DESTINATION bin)

# Then whatever any of that is linked to. What is in none of these folders is part of Windows.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compilers)
file(GLOB_RECURSE runtime ${compilers}/../libstdc++-6.dll ${compilers}/../libwinpthread-1.dll)
list(TRANSFORM runtime REPLACE "/[^/]*$" "")
install(CODE "set(folders [[${qt}/bin;${runtime}]])
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND [[${CMAKE_OBJDUMP}]])
    set(strip [[${CMAKE_STRIP}]])")
install(CODE [[
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
    set(bin $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin)
    set(dlls "")
    foreach(folder IN LISTS folders)
        file(GLOB found ${folder}/*.dll)
        list(APPEND dlls ${found})
    endforeach()
    # CMake looks for each name in lower case, as Windows would.
    foreach(dll IN LISTS dlls)
        cmake_path(GET dll FILENAME name)
        string(TOLOWER ${name} name)
        file(MAKE_DIRECTORY ${bin}/../lower)
        file(CREATE_LINK ${dll} ${bin}/../lower/${name} SYMBOLIC)
    endforeach()
    file(GLOB_RECURSE binaries ${bin}/*.exe ${bin}/*.dll)
    file(GET_RUNTIME_DEPENDENCIES MODULES ${binaries} DIRECTORIES ${bin}/../lower
        RESOLVED_DEPENDENCIES_VAR needed UNRESOLVED_DEPENDENCIES_VAR of_windows)
    foreach(link IN LISTS needed)
        file(READ_SYMLINK ${link} dll)
        file(INSTALL ${dll} DESTINATION ${CMAKE_INSTALL_PREFIX}/bin)
    endforeach()
    file(REMOVE_RECURSE ${bin}/../lower)
    file(GLOB_RECURSE installed ${bin}/*.dll)
    execute_process(COMMAND ${strip} ${installed} COMMAND_ERROR_IS_FATAL ANY)
]])
