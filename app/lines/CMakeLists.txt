add_library(conquer_lines STATIC typed_line.cpp)
conquer_target(conquer_lines)
target_link_libraries(conquer_lines PUBLIC conquer_net)
