set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_SYSTEM_NAME windows-x64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Conquer)
set(CPACK_NSIS_DISPLAY_NAME Conquer)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_VERBATIM_VARIABLES ON)
if(CMAKE_CROSSCOMPILING)
    # An installer for 64 bits, like what it installs. CPack puts a dash before the first word.
    set(CPACK_NSIS_EXECUTABLE_PRE_ARGUMENTS [[V3 "-XTarget amd64-unicode"]])
    include(${CMAKE_CURRENT_LIST_DIR}/deploy.cmake)
else()
    include(InstallRequiredSystemLibraries)
endif()
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/NOTICE.txt DESTINATION .)

if(CONQUER_GUI)
    set(CPACK_PACKAGE_EXECUTABLES conquer Conquer)
    # One class opens both invites and replay files.
    set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
        WriteRegStr HKCR "conquer" "" "Conquer"
        WriteRegStr HKCR "conquer" "URL Protocol" ""
        WriteRegStr HKCR "conquer\shell\open\command" "" '"$INSTDIR\bin\conquer.exe" -- "%1"'
        WriteRegStr HKCR ".conquer" "" "conquer"]])
    set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
        DeleteRegKey HKCR "conquer"
        DeleteRegKey HKCR ".conquer"]])
endif()
