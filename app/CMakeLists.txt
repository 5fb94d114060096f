add_subdirectory(lines)
add_subdirectory(store)
add_subdirectory(terminal)
