add_subdirectory(core)
add_subdirectory(bluetooth)
add_subdirectory(lan)
add_subdirectory(server)
